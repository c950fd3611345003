package dev.dwp.conformance.data;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;

/** The first place where a value is not what its pattern asks for. */
public record Difference(String where, String expected, String actual) {
    private static final int LONGEST = 600;

    /** Values are shown as JSON, so that nothing a program printed can act on a terminal. */
    public static Difference between(String where, JsonNode expected, JsonNode actual) {
        String wanted = switch (expected.asText()) {
            case Expectation.ABSENT -> "nothing";
            case Expectation.PRESENT -> "a value";
            case Expectation.NONZERO -> "any number but 0";
            case "$string", "$number", "$boolean", "$list", "$object" ->
                "any " + expected.asText().substring(1);
            default -> show(expected);
        };
        return new Difference(where, wanted, show(actual));
    }

    public static String show(String text) {
        return show(TextNode.valueOf(text));
    }

    private static String show(JsonNode value) {
        if (value.isMissingNode()) {
            return "nothing";
        }
        String listed = Documents.text(Documents.MAPPER.createArrayNode().add(value));
        String json = listed.substring(1, listed.length() - 1);
        return json.length() > LONGEST ? json.substring(0, LONGEST) + "..." : json;
    }
}
