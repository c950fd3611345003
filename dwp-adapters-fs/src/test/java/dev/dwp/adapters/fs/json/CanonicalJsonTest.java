package dev.dwp.adapters.fs.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonLiteral;
import dev.dwp.domain.json.JsonNumber;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected texts are what Python's {@code json.dumps(value, sort_keys=True)} gives. */
class CanonicalJsonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100.0                   | 100.0
            1e2                     | 100.0
            2.50                    | 2.5
            -0.0                    | -0.0
            -0                      | 0
            0.0001                  | 0.0001
            0.00001                 | 1e-05
            9999999999999998.0      | 9999999999999998.0
            1E16                    | 1e+16
            2e23                    | 2e+23
            1e23                    | 1e+23
            4.9e-324                | 5e-324
            1e-323                  | 1e-323
            1e-999                  | 0.0
            1.7976931348623157e308  | 1.7976931348623157e+308
            0.1000000000000000055511151231257827 | 0.1
            123456789012345678901234567890 | 123456789012345678901234567890
            "é/\\u007f\\u001f\\b\\t😀" | "\\u00e9/\\u007f\\u001f\\b\\t\\ud83d\\ude00"
            "\\udc00"                | "\\udc00"
            {"😀": 1, "～": [], "b": {}, "a": 1, "a": 2} | {"a":2,"b":{},"\\uff5e":[],"\\ud83d\\ude00":1}
            """)
    void isWhatPythonWrites(String written, String canonical) {
        assertThat(JsonWriter.CANONICAL.text(JsonReader.parse(written, "test"))).isEqualTo(canonical);
    }

    @Test
    void aDocumentIsIndentedAsPythonIndents() {
        assertThat(JsonWriter.DOCUMENT.text(JsonReader.parse("{\"b\": [1, {}], \"a\": []}", "test")))
                .isEqualTo("{\n  \"a\": [],\n  \"b\": [\n    1,\n    {}\n  ]\n}\n");
    }

    @Property(seed = "3", tries = 2000)
    void aFloatIsWrittenInTheFewestDigitsThatReadBack(@ForAll("floats") double value) {
        String text = PythonFloat.format(value);
        int digits = new BigDecimal(text).stripTrailingZeros().precision();

        assertThat(Double.parseDouble(text)).isEqualTo(value);
        assertThat(text.contains("e")).isEqualTo(value != 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e16));
        assertThat(text).matches("-?(\\d+\\.\\d+|\\d(\\.\\d*[1-9])?e[+-]\\d{2,3})");
        if (digits > 1) {
            assertThat(Stream.of(RoundingMode.UP, RoundingMode.DOWN)
                            .map(mode -> new BigDecimal(value)
                                    .round(new MathContext(digits - 1, mode))
                                    .doubleValue()))
                    .doesNotContain(value);
        }
    }

    @Property(seed = "4", tries = 300)
    void everyLayoutReadsBackAsTheSameValue(@ForAll("values") Json value) {
        assertThat(JsonWriter.CANONICAL.text(value)).matches("[ -~]+");
        for (JsonWriter layout : JsonWriter.values()) {
            Json read = JsonReader.parse(layout.bytes(value), "test");
            assertThat(read).as("%s", layout).isEqualTo(value);
            assertThat(JsonWriter.digest(read)).isEqualTo(JsonWriter.digest(value));
        }
    }

    @Provide
    Arbitrary<Double> floats() {
        Arbitrary<Double> decimals = Combinators.combine(
                        Arbitraries.integers().between(-999, 999),
                        Arbitraries.integers().between(-325, 30))
                .as((digits, exponent) -> Double.parseDouble(digits + "e" + exponent));
        return Arbitraries.oneOf(
                        decimals, Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong())))
                .filter(Double::isFinite);
    }

    @Provide
    Arbitrary<Json> values() {
        Arbitrary<String> texts = Arbitraries.of(
                        "a", "\"", "\\", "\n", "\0", "\u007f", "é", "\u2028", "\uffff", "😀", "\ud800")
                .list()
                .ofMaxSize(4)
                .map(pieces -> String.join("", pieces));
        // The parser takes half a surrogate pair in a value, but not in a name.
        Arbitrary<String> names = texts.filter(text -> UTF_8.newEncoder().canEncode(text));
        Arbitrary<Json> leaves = Arbitraries.oneOf(
                texts.map(Json::of),
                Arbitraries.longs().map(Json::of),
                floats().map(value -> new JsonNumber(PythonFloat.format(value))),
                Arbitraries.of(JsonLiteral.class));
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.oneOf(
                        inner.list().ofMaxSize(3).map(Json::of),
                        Arbitraries.maps(names, inner).ofMaxSize(3).map(Json::of)),
                0,
                3);
    }
}
