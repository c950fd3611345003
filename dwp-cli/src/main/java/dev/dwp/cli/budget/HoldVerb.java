package dev.dwp.cli.budget;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.envelope.Commands;
import dev.dwp.domain.envelope.Counters;
import dev.dwp.domain.json.Json;
import java.util.List;

final class HoldVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Tell whether an exhausted limit holds dispatch; exit 1 if one does.", "dwp hold")
                .warm();
    }

    @Override
    public int run(Call call) {
        Counters counters = call.plan().state().counters();
        List<Counters.Hold> holds = counters.holds();
        call.report(
                Json.object().put("held", !holds.isEmpty()).put("holds", holds).build(), page -> {
                    for (Counters.Hold hold : holds) {
                        page.line(
                                        Page.Tone.BAD.of("Held: "),
                                        hold.limit().id(),
                                        " is exhausted",
                                        hold.exhaustion()
                                                .statement()
                                                .detail()
                                                .map(detail -> " (" + detail + ")")
                                                .orElse(""))
                                .line("  ", Commands.ANY_PLAN.makeRoom(counters, hold.limit()));
                    }
                    if (holds.isEmpty()) {
                        page.line("Nothing holds dispatch.");
                    }
                });
        return Exit.doneIf(holds.isEmpty());
    }
}
