package dev.dwp.conformance.data;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces {@code ${variable}}, {@code $like}, {@code $sha256} and {@code $file} in a case's values. */
public record Expander(Map<String, JsonNode> documents, Map<String, String> variables, UnaryOperator<String> files) {
    private static final String LIKE = "$like";
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

    public String expand(String text) {
        return VARIABLE.matcher(text).replaceAll(name -> Matcher.quoteReplacement(named(variables, name.group(1))));
    }

    public JsonNode expand(JsonNode value) {
        if (value.isTextual()) {
            return TextNode.valueOf(expand(value.textValue()));
        } else if (value.isArray()) {
            return Documents.MAPPER
                    .createArrayNode()
                    .addAll(value.valueStream().map(this::expand).toList());
        } else if (value.has("$sha256")) {
            return TextNode.valueOf(Documents.sha256(expand(value.get("$sha256"))));
        } else if (value.has("$file")) {
            String text = files.apply(value.get("$file").asText());
            return value.has("at")
                    ? Documents.parse(text)
                            .orElse(MissingNode.getInstance())
                            .at(value.get("at").asText())
                    : TextNode.valueOf(text);
        } else if (value.has(LIKE)) {
            ObjectNode changes = value.deepCopy();
            return changed(document(changes.remove(LIKE).asText()), changes);
        } else if (value.isObject()) {
            ObjectNode object = Documents.MAPPER.createObjectNode();
            value.forEachEntry((name, member) -> object.set(expand(name), expand(member)));
            return object;
        }
        return value;
    }

    /** A fresh copy of a shared document. */
    public ObjectNode document(String name) {
        return (ObjectNode) expand(named(documents, name));
    }

    /** Applies changes, each named by a member or a JSON Pointer. */
    public ObjectNode changed(ObjectNode document, JsonNode changes) {
        changes.forEachEntry((place, value) ->
                set(document, JsonPointer.compile(place.startsWith("/") ? place : "/" + place), expand(value)));
        return document;
    }

    private static void set(JsonNode document, JsonPointer place, JsonNode value) {
        JsonNode parent = document.requiredAt(place.head());
        JsonPointer last = place.last();
        if (parent instanceof ArrayNode list) {
            if (last.getMatchingProperty().equals("-")) {
                list.add(value);
            } else {
                list.set(last.getMatchingIndex(), value);
            }
        } else if (Expectation.ABSENT.equals(value.textValue())) {
            ((ObjectNode) parent).remove(last.getMatchingProperty());
        } else {
            ((ObjectNode) parent).set(last.getMatchingProperty(), value);
        }
    }

    public static <T> T named(Map<String, T> known, String name) {
        return Optional.ofNullable(known.get(name))
                .orElseThrow(() -> new IllegalArgumentException("the suite defines no " + name));
    }
}
