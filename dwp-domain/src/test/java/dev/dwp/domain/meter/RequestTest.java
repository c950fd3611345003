package dev.dwp.domain.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.base.Amount;
import dev.dwp.domain.base.DwpException;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestTest {
    private static Request request(String key, Tokens tokens) {
        return Request.of(key, Instant.EPOCH, "m", tokens, "s", "/w");
    }

    @Test
    void tokensAddAndSubtractKindByKind() {
        Tokens some = new Tokens(1, 2, 4, 16, 8);
        assertThat(some.total()).isEqualTo(23);
        assertThat(some.plus(some)).isEqualTo(new Tokens(2, 4, 8, 32, 16));
        assertThat(some.minus(some)).isEqualTo(Tokens.NONE);
    }

    @ParameterizedTest
    @CsvSource({"-1,0,0,0,0", "0,-1,0,0,0", "0,0,-1,0,0", "0,0,0,-1,0", "0,0,0,0,-1", "0,0,0,1,2"})
    void refusesImpossibleCounts(long input, long output, long read, long write, long hour) {
        assertThatThrownBy(() -> new Tokens(input, output, read, write, hour)).isInstanceOf(DwpException.class);
    }

    @Test
    void refusesAbsurdIdsAndCounts() {
        Request longest = request("k".repeat(998), Tokens.of(1_000_000_000_000L, 0, 0, 0));
        assertThatThrownBy(() -> longest.like(new Likeness("x", true))).hasMessageContaining("1000 characters");
        assertThatThrownBy(() -> request("k", Tokens.of(1_000_000_000_000L, 1, 0, 0)))
                .hasMessageContaining("tokens");
    }

    @Test
    void eachAdditionKeepsTheOthers() {
        Likeness likeness = new Likeness("x", false);
        assertThat(request("k", Tokens.NONE)
                        .under(Optional.of("p"))
                        .costing(Amount.of(2))
                        .like(likeness))
                .isEqualTo(new Request(
                        "k",
                        Instant.EPOCH,
                        "m",
                        Tokens.NONE,
                        "s",
                        Optional.of("p"),
                        "/w",
                        Amount.of(2),
                        Optional.of(likeness)));
    }
}
