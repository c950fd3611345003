package dev.dwp.cli.budget;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Person;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.contract.LimitId;
import dev.dwp.domain.journal.Confirmation;
import dev.dwp.ports.plan.Plan;

final class RecoverVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Person.addOption(Syntax.of(
                        "Lift a hold, once the limit has room again.",
                        "dwp recover --limit spend_usd --detail 'the quota was reset'")
                .required("--limit", "LIMIT", "The limit's id.")
                .option("--detail", "TEXT", "What changed."));
    }

    @Override
    public int run(Call call) {
        Plan plan = call.plan();
        LimitId limit = new LimitId(call.value("--limit"));
        Confirmation confirmation = Person.confirmation(call, "Lift the hold of " + limit + "?");
        return ExhaustVerb.report(
                call,
                limit.toString(),
                "recovered",
                plan.budget().recover(limit, call.option("--detail"), confirmation));
    }
}
