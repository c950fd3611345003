package dev.dwp.cli.work;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.journal.Statement;

final class ReviewVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Record how the final review ended.", "dwp review --state clean")
                .warm()
                .required("--state", "STATE", "clean, critical (which blocks the plan), missing, error or incomplete.")
                .option("--finding", "TEXT", "What it found.");
    }

    @Override
    public int run(Call call) {
        Statement.Review.State state = call.word("--state", Statement.Review.State.values());
        return PlanOptions.recorded(
                call,
                call.plan().observations().review(state, call.option("--finding")),
                "Recorded the review as " + state.word());
    }
}
