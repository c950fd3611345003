package dev.dwp.domain.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimestampTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-09-01T09:08:07Z              | 2026-09-01T09:08:07Z
            1999-12-31t23:59:59z              | 1999-12-31T23:59:59Z
            2026-09-01T09:00:00.25Z           | 2026-09-01T09:00:00.250Z
            2026-09-01T09:00:00.1234567899Z   | 2026-09-01T09:00:00.123456789Z
            2026-09-01T09:00:00+05:30         | 2026-09-01T03:30:00Z
            2026-09-01T09:00:00-23:59         | 2026-09-02T08:59:00Z
            2016-12-31T23:59:60Z              | 2017-01-01T00:00:00Z
            """)
    void isKeptAsWrittenAndComparedAsAnInstant(String text, Instant instant) {
        assertThat(Timestamp.parse(text)).hasToString(text).isEqualTo(new Timestamp(text, instant));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2026-09-01",
                "2026-09-01 09:00:00Z",
                "2026-09-01T09:00:00",
                "2026-09-01T09:00Z",
                "2026-02-30T09:00:00Z",
                "2026-09-01T24:00:00Z",
                "2026-09-01T09:00:61Z",
                "2026-09-01T09:00:00.Z",
                "2026-09-01T09:00:00ZZ",
                "2026-09-01T09:00:00+0530",
                "2026-09-01T09:00:00+05-30",
                "2026-09-01T09:00:00*05:30",
                "2026-09-01T09:00:00+05:60",
                "2026-09-01T09:00:00+05:300",
                "2026t09-01T09:00:00Z"
            })
    void refusesWhatRfc3339Does(String text) {
        assertThatThrownBy(() -> Timestamp.parse(text)).hasMessageContaining("is not an RFC 3339 time");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-09-01T09:00:00.9Z | 2026-09-01T09:00:00Z
            2026-09-01T09:00:07Z   | 2026-09-01T09:00:07Z
            """)
    void isWrittenInWholeSeconds(Instant instant, String text) {
        assertThat(Timestamp.of(instant)).hasToString(text);
    }
}
