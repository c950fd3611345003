package dev.dwp.domain.closure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.contract.Scope;
import dev.dwp.domain.journal.TreeFingerprint;
import java.util.List;
import org.junit.jupiter.api.Test;

class StraysTest {
    @Test
    void setsApartWhatWasUncommittedAtTheStart() {
        Scope scope = new Scope(List.of("src"), List.of("sh"), List.of("force push"));
        TreeFingerprint start = TreeFingerprint.of("abc", "?? \"my plan.md\"\nR  old -> new\n M src/a\n..");

        assertThat(Strays.among(List.of("my plan.md", "new", "old", "src/a", "src/b", "stray"), scope, start))
                .isEqualTo(new Strays(List.of("stray"), List.of("my plan.md", "new", "old")));
    }
}
