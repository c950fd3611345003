package dev.dwp.domain.contract;

import static dev.dwp.domain.fixtures.Loose.json;
import static dev.dwp.domain.fixtures.Loose.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.base.Amount;
import dev.dwp.domain.fixtures.Drafts;
import dev.dwp.domain.fixtures.Loose;
import dev.dwp.domain.fixtures.Story;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import dev.dwp.domain.process.Command;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractTest {
    private static final CriterionId RUN = new CriterionId("AC-run");

    private final Contract contract = Drafts.contract("");

    @Test
    void anUnknownIdIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> contract.tasks().get(new TaskId("T-x")))
                .hasMessage("the contract has no task T-x; it declares T-run, T-fix, T-look");
        assertThatThrownBy(() -> Drafts.contract("invariants: []").invariants().get(new InvariantId("INV-x")))
                .hasMessageEndingWith("it declares none");
        assertThatThrownBy(() -> contract.tasks().all().get(1).check(RUN))
                .hasMessage("T-fix does not declare AC-run; its criteria are: AC-fix");
    }

    @Test
    void severalChecksOfOneCriterionMustAllPass() {
        Contract twice = Drafts.contract(
                "tasks.0.gate_intent: [{criterion: AC-run, check: `make a`}, {criterion: AC-run, check: `make b || c`}]");
        assertThat(twice.tasksDeclaring(RUN))
                .singleElement()
                .extracting(task -> task.check(RUN).text())
                .isEqualTo("make a && (make b || c)");
    }

    @Test
    void aCommentInOneCheckSwallowsNoOther() {
        Contract twice = Drafts.contract(
                "tasks.0.gate_intent: [{criterion: AC-run, check: `make a # x`}, {criterion: AC-run, check: `make b # y`}]");
        assertThat(twice.tasksDeclaring(RUN).get(0).check(RUN).text())
                .isEqualTo("make a # x\ntest $? -eq 0 && (make b # y\n)");
    }

    @Test
    void saysWhatMayRunAndWhatMayBeTouched() {
        Command longest = new Command.ShellLine("make " + "x".repeat(495));

        assertThat(contract.whyCannotRun(longest)).isEmpty();
        assertThat(contract.whyCannotRun(new Command.ShellLine(longest.text() + "x"))
                        .orElseThrow())
                .contains("at most 500");
        assertThat(contract.whyCannotRun(new Command.ShellLine("rm x")).orElseThrow())
                .contains("\"rm\" is not in", "(make)");
        assertThat(Stream.of("src/a", "docs/a.md", "docs/a.txt").filter(contract.scope()::allowsFile))
                .containsExactly("src/a", "docs/a.md");
        assertThat(Stream.of(Grant.values()).filter(contract.permissions()::grants))
                .containsExactly(Grant.GATE_COMMAND_EXEC);
    }

    @Test
    void changesOneLimitAndNothingElse() {
        LimitId calls = new LimitId("calls");

        assertThat(contract.withLimit(calls, Amount.of(9)))
                .isEqualTo(Loose.edit(contract.document(), "resource_envelope.limits.1.limit: 9"));
        assertThat(contract.withLimit(calls, new Amount(new BigDecimal("3.0")))).isEqualTo(contract.document());
    }

    @Test
    void aTaskIsAsDeepAsItsLongestChain() {
        assertThat(Json.of(TaskGraph.depths(Drafts.contract("tasks.1.prerequisites: [T-look, T-run]"))))
                .isEqualTo(object("T-run: 0, T-look: 1, T-fix: 2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tasks.0.gate_intent.0.check: `rm x`       | T-run could never close AC-run: its check starts with "rm"
            criteria.0.accepted_evidence: [imported]  | T-run could never close AC-run: add observed or asserted
            """)
    void aDraftThatCouldNeverFinishIsRefused(String edits, String message) {
        assertThatThrownBy(() -> DraftReview.check(Drafts.contract(edits), "d"))
                .hasMessageStartingWith("d: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            criteria.1.accepted_evidence: [imported]                        |
            tasks.0.gate_intent: []                                         | no task declares AC-run, so no gate can close it
            SAFE, tasks.1.touched_surface: [src]                            | T-run and T-fix are parallel_safe and unordered, but their surfaces overlap
            SAFE, tasks.1.touched_surface: [src], tasks.0.parallel_safe: false |
            SAFE, tasks.1.touched_surface: [src], tasks.1.prerequisites: [T-look] |
            SAFE                                                            |
            """)
    void aDraftMayDeserveAWarning(String edits, String warning) {
        Contract draft =
                Drafts.contract(edits.replace("SAFE", "tasks.0.parallel_safe: true, tasks.1.parallel_safe: true"));
        assertThat(DraftReview.check(draft, "d"))
                .isEqualTo(Stream.ofNullable(warning).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            limits.0.limit: 200                         | []        | []
            criteria.0.statement: stricter              | [AC-run]  | [T-run]
            tasks.1.gate_intent.0.check: `make more`    | [AC-fix]  | [T-fix]
            tasks.0.gate_intent: []                     | [AC-run]  | [T-run]
            tasks.1.id: T-new                           | []        | [T-new]
            """)
    void aRevisionRetiresOnlyWhatItChanges(String edits, String criteria, String tasks) {
        Revision revision = new Revision(contract, Drafts.read(Revision.chain(Drafts.draft(edits), contract)));

        revision.check("d");
        assertThat(Json.of(revision.invalidated())).isEqualTo(json(criteria));
        assertThat(Json.of(revision.affectedTasks())).isEqualTo(json(tasks));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            title: new, revision: 3                 | the revision after 1 must have revision 2
            title: new, parent_contract_id: DIGEST  | the revision after 1 must have revision 2
            plan: PLAN_another_name                 | must keep the plan's name
            schema: `https://deepworkplan.com/schema/plan-contract/v7.json` | and its generation, v8
                                                    | differs from its parent only in its chain fields
            """)
    void aRevisionFollowsFromItsParent(String edits, String message) {
        JsonObject chained = (JsonObject) Revision.chain(contract.document(), contract);
        Contract next =
                Drafts.read(Loose.edit(chained, Objects.toString(edits, "").replace("DIGEST", Story.DIGEST)));

        assertThatThrownBy(() -> new Revision(contract, next).check("d")).hasMessageContaining(message);
    }
}
