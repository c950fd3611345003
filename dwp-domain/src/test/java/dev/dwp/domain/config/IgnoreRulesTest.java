package dev.dwp.domain.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnoreRulesTest {
    /** A bar stands for a line's end, and RULES for the two rules. */
    @ParameterizedTest
    @CsvSource({
        "'',RULES",
        "target/,target/|RULES",
        "target/|,target/|RULES",
        ".dwp/|# logs|*.log,RULES# logs|*.log",
        "a|/.dwp  |b|**/.dwp/,a|b|RULES",
        ".dwp/*|a|,RULESa|",
        "!.dwp/config.json|,RULES",
        "!.dwp/config.json|a|.dwp/*|,a|RULES",
        "RULES.dwp/|,RULES",
        "/.dwp/**|a|!/.dwp/config.json,/.dwp/**|a|!/.dwp/config.json",
        "#.dwp/|.dwp/plans/|,#.dwp/|.dwp/plans/|RULES"
    })
    void makesTheRulesHoldAndThenChangesNothing(String before, String after) {
        assertThat(IgnoreRules.mend(text(before))).isEqualTo(text(after));
        assertThat(IgnoreRules.mend(text(after))).isEqualTo(text(after));
    }

    @Test
    void keepsAByteOrderMarkAndWindowsLineEnds() {
        assertThat(IgnoreRules.mend("\uFEFF.dwp/\r\na\r\n")).isEqualTo("\uFEFF.dwp/*\r\n!.dwp/config.json\r\na\r\n");
    }

    private static String text(String shorthand) {
        return shorthand.replace("RULES", ".dwp/*|!.dwp/config.json|").replace('|', '\n');
    }
}
