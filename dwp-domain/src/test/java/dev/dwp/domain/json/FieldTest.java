package dev.dwp.domain.json;

import static dev.dwp.domain.fixtures.Loose.json;
import static dev.dwp.domain.fixtures.Loose.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.contract.Trust;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldTest {
    private static final Map<String, Function<Field, ?>> READERS = Map.of(
            "text", field -> field.text(3),
            "bool", Field::bool,
            "count", field -> field.integer(1),
            "amount", Field::amount,
            "texts", field -> field.notEmpty().unique().texts(),
            "trusts", field -> field.words(Trust.values()),
            "flags", field -> field.map(Field::bool),
            "task", TaskId::read,
            "digit", field -> field.matching("\\d", "a digit"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text   | abc
            text   | 😀😀😀
            bool   | true
            bool   | false
            count  | 1
            count  | 999999999999999999
            amount | 0
            amount | 2.50
            texts  | [a, b]
            trusts | [imported, observed]
            flags  | {b: true, a: false}
            task   | T-a
            digit  | `7`
            """)
    void whatIsReadIsWrittenBackTheSame(String reader, String value) {
        assertThat(Json.of(READERS.get(reader).apply(Field.root(json(value))))).isEqualTo(json(value));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text   | 1          | a.b must be a string
            text   | ` `        | a.b must not be blank
            text   | abcd       | a.b must have at most 3 characters
            bool   | null       | a.b must be true or false
            count  | 0          | a.b must be at least 1
            count  | 1.0        | a.b must be a whole number
            count  | 1000000000000000000 | a.b must be a whole number
            amount | -1         | a.b must be a number, 0 or more
            texts  | x          | a.b must be a list
            texts  | []         | a.b must not be empty
            texts  | [x, x]     | a.b lists "x" twice
            texts  | [x, 1]     | a.b[1] must be a string
            trusts | [Observed] | a.b[0] must be one of observed, imported, asserted, not "Observed"
            flags  | []         | a.b must be an object
            flags  | {c: 1}     | a.b.c must be true or false
            task   | x          | a.b: "x" is not a task id
            digit  | x          | a.b must be a digit, not "x"
            """)
    void anErrorNamesThePlace(String reader, String value, String message) {
        Field field =
                Fields.of(object("a: {b: " + value + "}")).get("a").object().get("b");
        assertThatThrownBy(() -> READERS.get(reader).apply(field)).hasMessageStartingWith(message);
    }

    @Test
    void aClosedObjectRefusesWhatWasNotRead() {
        Fields fields = Fields.of(object("a: x, b: y"));

        assertThat(fields.optionalText("a")).contains("x");
        assertThat(fields.optionalText("c")).isEmpty();
        assertThatThrownBy(() -> fields.end("value")).hasMessage("b is not a known field");
        assertThatThrownBy(() -> fields.get("c")).hasMessage("c is missing");
        assertThatThrownBy(() -> Fields.of(JsonLiteral.NULL)).hasMessage("the top level must be an object");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            15    | 15
            1.5e1 | 15.0
            15E0  | 15.0
            15e0  | 15.0
            1.50  | 1.50
            """)
    void aFractionNeverBecomesAnInteger(String written, String decimal) {
        assertThat(new JsonNumber(written).decimal()).hasToString(decimal);
    }

    @Test
    void objectsAreEqualInAnyOrder() {
        JsonObject one = object("a: 1, b: 2");

        assertThat(one)
                .isEqualTo(object("b: 2, a: 1"))
                .hasSameHashCodeAs(one.members())
                .isNotEqualTo(object("a: 1"));
        assertThat(List.of(one.has("a"), one.has("c"))).containsExactly(true, false);
        assertThatThrownBy(() -> Json.of(1.5)).isInstanceOf(IllegalArgumentException.class);
    }
}
