package dev.dwp.domain.status;

import dev.dwp.domain.closure.InvariantState;
import dev.dwp.domain.closure.Standing;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.Grant;
import dev.dwp.domain.contract.Limit;
import dev.dwp.domain.contract.Task;
import dev.dwp.domain.envelope.Commands;
import dev.dwp.domain.envelope.Counter;
import dev.dwp.domain.envelope.Envelope;
import dev.dwp.domain.journal.Confirmation;
import dev.dwp.domain.plan.PlanState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is amiss although no next action stops at it: invariants, unconfirmed sign-offs and limits that do not hold. */
record Oversights(PlanState state, Commands commands) {
    /** One that fails; and once the work is done, any that keeps the task last started from {@code complete}. */
    List<Need> invariants(boolean finished) {
        List<Need> needs = new ArrayList<>();
        for (InvariantState each : InvariantState.all(state.contract(), state.history())) {
            boolean fails = each.state() == InvariantState.State.FAIL;
            if (fails || (finished && each.state() != InvariantState.State.PASS)) {
                Optional<String> why =
                        fails ? each.verdict().orElseThrow().statement().why() : Optional.empty();
                needs.add(new Need(
                        Need.Kind.INVARIANT,
                        (fails
                                        ? "An invariant is failing: "
                                        : "An invariant has not been checked since the last task started: ")
                                + each.invariant().statement()
                                + (why.isPresent() ? " (" + why.get() + ")" : ""),
                        commands.invariant(each.invariant().id())));
            }
        }
        return needs;
    }

    /** The criteria that rest on a sign-off with no person behind it. */
    List<Need> unconfirmedSignoffs() {
        List<Need> needs = new ArrayList<>();
        for (Task task : state.contract().tasks()) {
            for (CriterionId id : task.criteria()) {
                if (state.closure().standing(task, id) instanceof Standing.ByRun by
                        && by.run().payload().isSignoff()
                        && !Confirmation.isIn(by.run().note())) {
                    needs.add(new Need(
                            Need.Kind.SIGNOFF,
                            "The sign-off by " + by.run().actor().identity()
                                    + " is unconfirmed; repeat it if it holds: "
                                    + state.contract().criteria().get(id).statement(),
                            commands.signoff(task.id(), id)));
                }
            }
        }
        return needs;
    }

    /** The limits that are declared enforced and would stop nothing. */
    List<Need> unenforced(Envelope envelope) {
        List<Need> needs = new ArrayList<>();
        boolean granted = state.contract().permissions().grants(Grant.HOST_ADAPTER_METERING);
        for (Limit limit : state.contract().limits()) {
            Optional<Counter> counter = Counter.of(limit.unit());
            boolean metered = counter.isPresent() && counter.get().meter().isPresent();
            Optional<String> why = envelope.whyAdvisory(limit);
            if (limit.isEnforced() && why.isPresent()) {
                needs.add(unenforced(
                        limit, why.get(), metered ? Commands.ANY_PLAN.dwp("setup <host>") : commands.amend()));
            } else if (limit.isEnforced() && metered && !granted) {
                needs.add(unenforced(
                        limit, "the contract does not grant " + Grant.HOST_ADAPTER_METERING.word(), commands.amend()));
            }
        }
        return needs;
    }

    private static Need unenforced(Limit limit, String why, String command) {
        return new Need(Need.Kind.UNENFORCED, "The limit " + limit.id() + " is not enforced: " + why + ".", command);
    }
}
