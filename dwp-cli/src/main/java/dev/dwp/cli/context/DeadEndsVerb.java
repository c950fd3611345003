package dev.dwp.cli.context;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.manifest.DeadEnd;
import java.util.List;

final class DeadEndsVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("List everything that was tried and did not work.", "dwp dead-ends")
                .warm();
    }

    @Override
    public int run(Call call) {
        List<DeadEnd> deadEnds = call.plan().context().deadEnds();
        call.report(Json.of(deadEnds), page -> {
            for (DeadEnd deadEnd : deadEnds) {
                page.paragraph(Page.Tone.FAINT.of("seq " + deadEnd.event().seq() + "  "), deadEnd.summary());
                deadEnd.log().ifPresent(log -> page.line("    ", Page.Tone.FAINT.of(log)));
            }
            page.line(Text.count(deadEnds.size(), "dead end") + ".");
        });
        return Exit.DONE;
    }
}
