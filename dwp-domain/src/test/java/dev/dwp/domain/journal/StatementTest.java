package dev.dwp.domain.journal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INV-a: pass                      | InvariantVerdict
            INV-a: fail                      | InvariantVerdict
            INV-a: fail: why: so             | InvariantVerdict
            REVIEW: clean                    | Review
            REVIEW: critical: a: b           | Review
            LIMIT: exhausted spend           | LimitChange
            LIMIT: recovered spend: a: b     | LimitChange
            RESERVATION: seq-1: released     | Settlement
            RESERVATION: seq-1: committed: a: b | Settlement
            INV-a: pass: really              | Note
            INV-a: passed                    | Note
            INV-A: pass                      | Note
            INV-a                            | Note
            so INV-a: pass                   | Note
            REVIEW: fine                     | Note
            LIMIT: exhausted spend today     | Note
            LIMIT: raised spend              | Note
            RESERVATION: seq-1               | Note
            RESERVATION: seq-1: kept         | Note
            """)
    void onlyAWholeStatementCarriesState(String text, String kind) {
        Statement statement = Statement.parse(text);

        assertThat(statement.getClass().getSimpleName()).isEqualTo(kind);
        assertThat(Observation.asserted(statement).statement()).isEqualTo(text);
    }

    @Test
    void aDetailIsWrittenOnOneLine() {
        assertThat(Statement.parse("LIMIT: exhausted spend: a\nb").text()).isEqualTo("LIMIT: exhausted spend: a b");
    }
}
