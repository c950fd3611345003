package dev.dwp.domain.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @ValueSource(ints = {0, '\n', '\r', 0x1b, 0x7f, 0x85, 0x2028, 0x202e, 0x2066, 0x2069})
    void aRunOfControlCharactersBecomesOneSpace(int control) {
        assertThat(Text.oneLine(" a" + Character.toString(control).repeat(2) + "b "))
                .isEqualTo("a b");
    }

    @ParameterizedTest
    @ValueSource(ints = {' ', 0xe9, 0x2027, 0x202f, 0x2065, 0x206a, 0x1f600})
    void otherCharactersStay(int character) {
        String text = "a" + Character.toString(character).repeat(2) + "b";
        assertThat(Text.oneLine(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abcde  | abcde
            abcdef | ab...
            😀😀😀😀😀 | 😀😀😀😀😀
            😀😀😀😀😀😀 | 😀😀...
            """)
    void abbreviatesByCodePoints(String text, String atMostFive) {
        assertThat(Text.abbreviate(text, 5)).isEqualTo(atMostFive);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC-1            | true
            see (AC-1).     | true
            AC-10 and AC-1  | true
            AC-10           | false
            AC-1-b          | false
            xAC-1           | false
            -AC-1           | false
            AC-1_           | false
            """)
    void findsAnIdOnlyAsAWholeWord(String text, boolean found) {
        assertThat(Text.hasWord(text, "AC-1")).isEqualTo(found);
    }

    @Test
    void ordersByCodePointAndNotByUtf16Unit() {
        List<String> ordered = List.of("", "a", "ab", "b", "\uff5e", "😀");
        assertThat(Stream.of("😀", "b", "ab", "\uff5e", "", "a").sorted(Text.CODE_POINT_ORDER))
                .isEqualTo(ordered);
    }

    @Test
    void counts() {
        assertThat(List.of(Text.count(1, "task"), Text.count(2, "task"))).containsExactly("1 task", "2 tasks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a_z-./:@%+,9 | a_z-./:@%+,9
            _            | _
            ""           | ''
            a b          | 'a b'
            $HOME        | '$HOME'
            a=b          | 'a=b'
            café         | 'café'
            it's         | 'it'\\''s'
            """)
    void quotesForTheShell(String word, String quoted) {
        assertThat(Shell.join(List.of("echo", word))).isEqualTo("echo " + quoted);
    }
}
