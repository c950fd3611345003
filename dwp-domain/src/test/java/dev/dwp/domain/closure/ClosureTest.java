package dev.dwp.domain.closure;

import static dev.dwp.domain.fixtures.Loose.assertHas;
import static dev.dwp.domain.fixtures.Loose.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.fixtures.Story;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClosureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run  | pass run                                     | open (the task has not started)
            run  | pass run; start run                          | open (no accepted evidence since the task started)
            run  | start run; fail run; pass run                | evidence
            run  | start run; pass run; fail run                | open (its latest run, seq 3, exited 1)
            run  | start run; pass run; fail run {trust: asserted} | evidence
            run  | start run; pass run; start run               | open (no accepted
            run  | start run; pass run; amend run               | open (no accepted
            run  | start run; pass run; amend fix               | evidence
            run  | start run; amend run; pass run               | evidence
            run  | start run; pass run; amend run {note: `amendment to revision 2 contract NEXT`} | evidence
            run  | start run; pass run; amend run {note: `amendment to revision 2 contract NEXT`}; approve {contract_id: NEXT} | open
            look | start look; signoff look                     | signoff
            look | start look; pass look                        | open
            fix  | start fix; pass fix                          | open (no control has failed
            fix  | start fix; vacuous fix                       | open (no control has failed
            fix  | start fix; prove fix {trust: asserted}       | open (no control has failed
            fix  | prove fix; start fix                         | open (no control has failed
            fix  | start fix; fail fix; prove fix; vacuous fix  | control_pair
            fix  | start fix; prove fix; fail fix               | open (its latest run, seq 3, exited 1)
            fix  | start fix; prove fix; fail fix; pass fix     | control_pair
            fix  | start fix; unavailable fix                   | blocked (the control at seq 2 was unavailable)
            fix  | start fix; prove fix; unavailable fix        | control_pair
            run  | start run; reconcile AC-run                  | blocked (no amendment gives the authority for the reconciliation at seq 2)
            run  | amend run; start run; reconcile AC-run       | reconciled
            run  | amend fix {revised_criterion: AC-run}; start run; reconcile it {editor: AC-run} | reconciled
            run  | amend run; start run; reconcile AC-run {authority: agent} | blocked
            run  | amend fix; start run; reconcile AC-run       | blocked
            run  | amend run; reconcile AC-run; start run       | open
            run  | amend run; start run; reconcile AC-run-2     | open
            run  | start run; pass run; reconcile AC-run        | evidence
            """)
    void oneRuleDecides(String name, String steps, String mechanism) {
        Story story = Story.of(steps.replace("NEXT", Story.DIGEST));
        Closure closure = story.state.closure();
        Standing standing = closure.standing(story.task(name), new CriterionId("AC-" + name));

        assertThat(standing.mechanism()).startsWith(mechanism);
        assertThat(standing.isBlocked()).isEqualTo(mechanism.startsWith("blocked"));
        assertThat(closure.isDone(story.task(name))).isEqualTo(!mechanism.matches("(open|blocked).*"));
    }

    @Test
    void anObservedFailureReopensAControlThatAcceptsOnlyOtherEvidence() {
        Story story = Story.under("criteria.1.accepted_evidence: [imported]", "start fix; prove fix; fail fix");
        assertThat(story.state.closure().isInProgress(story.task("fix"))).isTrue();
    }

    @Test
    void reportsEachCriterionWithWhatClosedIt() {
        Story story = Story.of("start run; pass run; start fix; prove fix; amend look; start look; reconcile AC-look");

        assertThat(ClosureReport.of(story.state.closure(), Optional.empty()).toJson())
                .isEqualTo(object("""
                criteria: [
                  {criterion: AC-run, task: T-run, control_kind: none, satisfied: true, mechanism: evidence,
                   via_seq: 2, trust: observed, evidence_path: run.log},
                  {criterion: AC-fix, task: T-fix, control_kind: regression, satisfied: true, mechanism: control_pair,
                   via_seq: 4, verdict: discriminating, evidence_path: old.log},
                  {criterion: AC-look, task: T-look, control_kind: exempt, satisfied: true, mechanism: reconciled,
                   via_seq: 7, authority: owner}],
                review: null, review_blocks: false, plan_blocked: false"""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                    | say REVIEW: critical: a leak | review: {state: critical, finding: `a leak`, seq: 1}, review_blocks: true, plan_blocked: true
                                    | say REVIEW: critical; say REVIEW: error | review.state: error, plan_blocked: false
                                    | start fix; unavailable fix | review_blocks: false, plan_blocked: true, criteria.1.via_seq: -
            tasks.0.gate_intent: [] | pass run {contract_id: OLD} | criteria.0.task: null, criteria.0.satisfied: true
            tasks.0.gate_intent: [] | reconcile AC-run | plan_blocked: true
            tasks.1.gate_intent.0.criterion: AC-run | start run; pass run; start fix; reconcile AC-run | criteria.0.task: T-run, criteria.0.satisfied: true, plan_blocked: true
            """)
    void reportsWhatBlocksThePlan(String edits, String steps, String expected) {
        Closure closure =
                Story.under(edits, steps.replace("OLD", Story.DIGEST)).state.closure();
        assertHas(ClosureReport.of(closure, Optional.empty()), expected);
    }

    @Test
    void aRefusalNamesOnlyTheOpenCriteria() {
        Story story = Story.under(
                "tasks.0.gate_intent: [{criterion: AC-run, check: make}, {criterion: AC-look, check: look}]",
                "approve; start run; pass run");
        assertThat(new Completion(story.state.closure(), story.task("run"))
                        .whyNot()
                        .orElseThrow())
                .startsWith("AC-look is open");
    }

    @Test
    void aSharedCriterionIsClosedForEachTaskAlone() {
        Story story = Story.under("tasks.1.gate_intent.0.criterion: AC-run", "start run; start fix; pass run");
        assertHas(
                ClosureReport.of(story.state.closure(), Optional.of(story.task("fix"))),
                "criteria.0.task: T-fix, criteria.0.satisfied: false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start run; pass run; say INV-safe: pass                       | no approval cites the live contract
            approve                                                       | it has not started
            approve; start run; fail run                                  | AC-run is open (its latest run, seq 3, exited 1)
            approve; start run; pass run; block run                       | a blocker holds it
            approve; start run; pass run; launch d                        | delegation d is still open
            approve; start run; pass run; launch d; collect d             | invariant INV-safe is unevaluated
            approve; say INV-safe: pass; start run; pass run              | invariant INV-safe is stale
            approve; start run; pass run; say INV-safe: fail              | invariant INV-safe is failing
            approve; start run; pass run; say INV-safe: pass; start fix   |
            approve; start run; pass run; say INV-safe: pass; block fix; launch d {task: T-fix} |
            """)
    void completionAsksForMoreThanClosedCriteria(String steps, String whyNot) {
        Story story = Story.of(steps);
        assertThat(new Completion(story.state.closure(), story.task("run"))
                        .whyNot()
                        .orElse("nothing"))
                .startsWith(Objects.toString(whyNot, "nothing"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                     | state: unevaluated, seq: null, detail: -
            say INV-safe: pass; approve              | state: stale, seq: 1, detail: -
            approve; say INV-safe: pass              | state: pass, seq: 2, detail: `INV-safe: pass`
            start run; say INV-safe: fail: a; approve | state: fail, detail: `INV-safe: fail: a`
            start run; say INV-safe: pass; start fix | state: stale
            """)
    void anInvariantGoesStaleAtEachBoundary(String steps, String expected) {
        Story story = Story.of(steps);
        assertHas(InvariantState.all(story.contract(), story.state.history()).get(0), expected);
    }
}
