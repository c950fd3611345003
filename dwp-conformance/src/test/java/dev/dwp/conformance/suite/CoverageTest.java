package dev.dwp.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CoverageTest {
    private final Suite suite = Suite.load();
    private final Coverage coverage = new Coverage(suite);

    @Test
    void everyMustCaseIsEnoughToConform() {
        assertThat(coverage.conforms(passing(Level.MUST))).contains(true);
    }

    @Test
    void anythingLessProvesNothing() {
        List<Verdict> musts = passing(Level.MUST);

        assertThat(coverage.conforms(musts.subList(1, musts.size()))).isEmpty();
        assertThat(coverage.conforms(passing(Level.SHOULD))).isEmpty();
    }

    private List<Verdict> passing(Level level) {
        return suite.requirements().stream()
                .filter(requirement -> requirement.level() == level)
                .map(requirement -> new Verdict(
                        "any",
                        requirement,
                        requirement.cases().stream()
                                .map(each -> new Outcome(requirement.idOf(each), Duration.ZERO, Optional.empty()))
                                .toList()))
                .toList();
    }
}
