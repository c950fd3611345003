package dev.dwp.domain.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.base.Amount;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.LimitId;
import dev.dwp.domain.contract.Revisions;
import dev.dwp.domain.json.Fields;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RevisedLimitsTest {
    private final Contract first = Plans.contract(plan(20));
    private final Contract raised = Plans.after(first, first.withLimit(new LimitId("spend_usd"), Amount.of(30)));

    private static String plan(int dollars) {
        return "# Export|- Budget: 30 retries, $" + dollars + Plans.TASK;
    }

    private RevisedLimits revised(int written, Integer previous) {
        return RevisedLimits.of(
                Plans.written(plan(written)),
                Optional.ofNullable(previous).map(dollars -> Plans.written(plan(dollars))),
                new Revisions(raised, List.of(first)));
    }

    @ParameterizedTest
    @CsvSource({"20, 20, 30", "20, , 30", "30, 20, 30", "25, 20, 25", "20, 30, 20"})
    void onlyAFigureThatWasEditedReplacesTheLiveOne(int written, Integer previous, int live) {
        RevisedLimits limits = revised(written, previous);

        assertThat(Fields.of(limits.limits().get(1)).get("limit").amount()).isEqualTo(Amount.of(live));
        assertThat(limits.kept())
                .extracting(RevisedLimits.Kept::written)
                .isEqualTo(written == live ? List.of() : List.of(Amount.of(written)));
    }
}
