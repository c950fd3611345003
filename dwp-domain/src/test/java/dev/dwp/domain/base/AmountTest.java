package dev.dwp.domain.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmountTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            25         | 25
            " $2.50 "  | 2.5
            500k       | 500000
            2.5M       | 2500000
            1 b        | 1000000000
            2,000,000  | 2000000
            1_000.5    | 1000.5
            0          | 0
            """)
    void readsANumberAsPeopleTypeIt(String typed, String value) {
        assertThat(Amount.parseTyped(typed).value()).hasToString(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1,5", "0,500", "1.000,5", "-1", "1e3", "ten", "5x"})
    void refusesWhatCouldBeReadTwoWays(String typed) {
        assertThatThrownBy(() -> Amount.parseTyped(typed)).hasMessageContaining("is not a number");
    }

    @Test
    void addsInDecimalAndIgnoresScale() {
        Amount sum = Amount.parseTyped("0.1").plus(Amount.parseTyped("0.2"));
        Amount padded = new Amount(new BigDecimal("0.300"));

        assertThat(sum)
                .isEqualTo(padded)
                .hasSameHashCodeAs(padded)
                .isNotEqualTo(Amount.ZERO)
                .isNotEqualTo("0.3");
        assertThat(sum.hashCode()).isNotEqualTo(Amount.ZERO.hashCode());
        assertThat(padded).hasToString("0.3");
        assertThat(sum.exceeds(padded)).isFalse();
        assertThat(sum.minus(padded).isZero()).isTrue();
    }
}
