package dev.dwp.cli.status;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.base.Amount;
import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({
        "0,0",
        "0.0003,0.0003",
        "0.126,0.13",
        "9999,9999",
        "10000,10k",
        "1999999,1.99M",
        "2000000,2M",
        "1E+15,1000T"
    })
    void aNumberIsShortAndNeverLooksLikeMoreThanItIs(BigDecimal value, String shown) {
        assertThat(Figures.number(new Amount(value))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"10,$10", "6.2,$6.20", "0.004,$0.004", "12500,$12.5k"})
    void dollarsHaveBothDigitsOfTheirCents(BigDecimal value, String shown) {
        assertThat(Figures.dollars(new Amount(value))).isEqualTo(shown);
    }
}
