package dev.dwp.cli.records;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.journal.Archive;
import dev.dwp.domain.json.Json;
import java.util.Optional;

final class RollVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Archive the live journal; no answer changes.", "dwp roll");
    }

    @Override
    public int run(Call call) {
        Optional<Archive> archive = call.plan().upkeep().roll();
        call.report(
                Json.object().put("archive", archive).build(),
                archive.map(rolled -> "Archived the journal as " + rolled.file() + ".")
                        .orElse("The live journal has no events."));
        return Exit.DONE;
    }
}
