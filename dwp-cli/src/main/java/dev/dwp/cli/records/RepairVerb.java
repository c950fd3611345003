package dev.dwp.cli.records;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.journal.JournalRepair;
import dev.dwp.domain.json.Json;
import java.util.List;

final class RepairVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Mend a damaged journal, keeping every good event and the damaged file.", "dwp repair");
    }

    @Override
    public int run(Call call) {
        List<String> repairs =
                call.plan().upkeep().repair().stream().map(JournalRepair::cause).toList();
        call.report(Json.object().put("repairs", repairs).build(), page -> {
            repairs.forEach(cause -> page.line("Repaired: ", cause));
            page.line("The journal is sound.");
        });
        return Exit.DONE;
    }
}
