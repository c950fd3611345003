package dev.dwp.conformance.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
    private final Expander expander = new Expander(
            Map.of("boat", json("{'name':'${name}','crew':['Ada'],'sail':1}")),
            Map.of("name", "Tern"),
            file -> "{\"depth\":4}");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a':1}                      | {'a':1.0,'b':2} | {'a':2}
            {'a':null}                   | {'a':null}      | {}
            {'a':'$absent'}              | {}              | {'a':null}
            {'a':'$present'}             | {'a':[]}        | {'a':' '}
            {'/a/1':2}                   | {'a':[1,2]}     | {'a':[2]}
            [1,'$any']                   | [1,2]           | [1,2,3]
            '$nonzero'                   | 4               | 0
            '$string'                    | ''              | 7
            '$number'                    | 0               | '7'
            '$boolean'                   | false           | 'true'
            '$list'                      | []              | {}
            '$object'                    | {}              | []
            {'$not':1}                   | 2               | 1
            {'$exactly':{'a':1}}         | {'a':1}         | {'a':1,'b':2}
            {'$size':0}                  | []              | 'text'
            {'$starts':'ab'}             | 'abc'           | 'cab'
            {'$has':['a','c']}           | 'abc'           | 'ab'
            {'$has':{'a':1}}             | [{},{'a':1}]    | [{'a':2}]
            {'$lacks':['a','c']}         | 'b'             | 'bc'
            {'a':{'$lacks':1}}           | {'a':[]}        | {}
            {'$only':['a','b']}          | {'a':1}         | {'a':1,'c':1}
            {'$file':'f','at':'/depth'}  | 4               | 5
            {'$exactly':{'$like':'boat','/crew/-':'Bo','sail':'$absent'}} | {'name':'Tern','crew':['Ada','Bo']} | {'name':'Tern','crew':['Ada']}
            """)
    void aPatternTellsTwoValuesApart(String pattern, String fitting, String other) {
        Expectation expectation = new Expectation(json(pattern));

        assertThat(expectation.compare("stdout", json(fitting), expander)).isEmpty();
        assertThat(expectation.compare("stdout", json(other), expander)).isPresent();
    }

    @Test
    void aDifferenceGivesItsPlaceAndShowsControlCharactersAsText() {
        assertThat(new Expectation(json("{'a':[{'b':1}]}"))
                        .compare("stdout", json("{'a':[{'b':'\\u001b[2J'}]}"), expander))
                .contains(new Difference("stdout /a/0/b", "1", "\"\\u001b[2J\""));
    }

    @Test
    void aMisspeltOperatorIsNoPass() {
        assertThatThrownBy(() -> new Expectation(json("{'$hass':1}")).compare("stdout", json("[1]"), expander))
                .hasMessageContaining("$hass");
    }

    private static JsonNode json(String text) {
        return Documents.parse(text.replace('\'', '"')).orElseThrow();
    }
}
