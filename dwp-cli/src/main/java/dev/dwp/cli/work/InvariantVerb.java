package dev.dwp.cli.work;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.Word;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.InvariantId;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.journal.Observation;

final class InvariantVerb implements Verb {
    private enum Verdict implements Word {
        PASS,
        FAIL
    }

    @Override
    public Syntax syntax() {
        return Syntax.of("Record whether an invariant holds.", "dwp invariant INV-no-secrets pass")
                .warm()
                .argument("INVARIANT", "Its id.")
                .argument("VERDICT", "pass or fail.")
                .option("--detail", "TEXT", "What was found.");
    }

    @Override
    public int run(Call call) {
        boolean passed = call.word("VERDICT", Verdict.values()) == Verdict.PASS;
        Event<Observation> event = call.plan()
                .observations()
                .invariant(
                        PlanOptions.id(call, "INVARIANT", InvariantId::new, Contract::invariants),
                        passed,
                        call.option("--detail"));
        return PlanOptions.recorded(call, event, "Recorded " + event.payload().statement());
    }
}
