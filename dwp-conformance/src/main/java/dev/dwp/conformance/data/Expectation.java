package dev.dwp.conformance.data;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A pattern for a JSON value. An object asks only for the members that it names; a list asks for every item. */
public record Expectation(@JsonValue JsonNode pattern) {
    static final String ABSENT = "$absent";
    static final String PRESENT = "$present";
    static final String NONZERO = "$nonzero";

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Expectation {}

    public static Expectation of(int number) {
        return new Expectation(IntNode.valueOf(number));
    }

    public Optional<Difference> compare(String where, JsonNode actual, Expander expander) {
        return compare(where + " ", expander.expand(pattern), actual)
                .map(found -> new Difference(found.where().strip(), found.expected(), found.actual()));
    }

    private static Optional<Difference> compare(String where, JsonNode pattern, JsonNode actual) {
        if (pattern.isObject()) {
            return first(pattern.propertyStream()
                    .map(member -> compareMember(where, member.getKey(), member.getValue(), actual)));
        } else if (pattern.isArray() && actual.isArray() && pattern.size() == actual.size()) {
            return first(IntStream.range(0, pattern.size())
                    .mapToObj(i -> compare(where + "/" + i, pattern.get(i), actual.get(i))));
        }
        return isValue(pattern, actual) ? Optional.empty() : Optional.of(Difference.between(where, pattern, actual));
    }

    private static Optional<Difference> compareMember(String where, String name, JsonNode pattern, JsonNode actual) {
        if (name.startsWith("/")) {
            return compare(where + name, pattern, actual.at(name));
        } else if (!name.startsWith("$")) {
            return compare(where + "/" + name, pattern, actual.path(name));
        } else if (holds(name, pattern, actual)) {
            return Optional.empty();
        }
        return Optional.of(
                Difference.between(where, Documents.MAPPER.createObjectNode().set(name, pattern), actual));
    }

    private static boolean isValue(JsonNode pattern, JsonNode actual) {
        if (pattern.isNumber() && actual.isNumber()) {
            return Double.compare(pattern.doubleValue(), actual.doubleValue()) == 0;
        }
        return switch (pattern.asText()) {
            case "$any" -> true;
            case ABSENT -> actual.isMissingNode();
            case PRESENT ->
                actual.isContainerNode()
                        || (!actual.isNull() && !actual.asText().isBlank());
            case NONZERO -> actual.isNumber() && actual.doubleValue() != 0;
            case "$string" -> actual.isTextual();
            case "$number" -> actual.isNumber();
            case "$boolean" -> actual.isBoolean();
            case "$list" -> actual.isArray();
            case "$object" -> actual.isObject();
            default -> pattern.equals(actual);
        };
    }

    private static boolean holds(String operator, JsonNode operand, JsonNode actual) {
        return switch (operator) {
            case "$not" -> !matches(operand, actual);
            case "$exactly" -> operand.equals(actual);
            case "$size" -> actual.isContainerNode() && actual.size() == operand.intValue();
            case "$starts" -> actual.isTextual() && actual.textValue().startsWith(operand.asText());
            case "$has" -> each(operand).allMatch(part -> has(actual, part));
            case "$lacks" -> !actual.isMissingNode() && each(operand).noneMatch(part -> has(actual, part));
            case "$only" ->
                actual.isObject()
                        && actual.propertyStream().allMatch(member -> has(operand, TextNode.valueOf(member.getKey())));
            default -> throw new IllegalArgumentException("the suite defines no " + operator);
        };
    }

    private static boolean has(JsonNode whole, JsonNode part) {
        return whole.isTextual()
                ? whole.textValue().contains(part.asText())
                : whole.valueStream().anyMatch(item -> matches(part, item));
    }

    private static boolean matches(JsonNode pattern, JsonNode actual) {
        return compare("", pattern, actual).isEmpty();
    }

    private static Stream<JsonNode> each(JsonNode oneOrMore) {
        return oneOrMore.isArray() ? oneOrMore.valueStream() : Stream.of(oneOrMore);
    }

    private static Optional<Difference> first(Stream<Optional<Difference>> differences) {
        return differences.flatMap(Optional::stream).findFirst();
    }
}
