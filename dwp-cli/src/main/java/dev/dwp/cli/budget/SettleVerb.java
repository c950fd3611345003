package dev.dwp.cli.budget;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.journal.Statement;

final class SettleVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Settle a reservation, exactly once.", "dwp settle --key seq-12 --disposition released")
                .warm()
                .required("--key", "KEY", "seq- and the seq of the authorized adaptation.")
                .required("--disposition", "HOW", "released (given back) or committed (used).")
                .option("--detail", "TEXT", "Why.");
    }

    @Override
    public int run(Call call) {
        Statement.Settlement settlement = new Statement.Settlement(
                call.value("--key"),
                call.word("--disposition", Statement.Settlement.Disposition.values()),
                call.option("--detail"));
        return ExhaustVerb.report(
                call,
                settlement.key(),
                settlement.disposition().word(),
                call.plan().budget().settle(settlement));
    }
}
