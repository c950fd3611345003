package dev.dwp.cli.records;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.json.Json;
import java.nio.file.Path;

final class ImportVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Check an exported plan and place it in this repository.", "dwp import ../order-export")
                .argument("FOLDER", "What export wrote.");
    }

    @Override
    public int run(Call call) {
        Path plan = call.dwp().importPlan(call.path("FOLDER"));
        call.report(
                Json.object()
                        .put("plan", plan.getFileName().toString())
                        .put("folder", plan.toString())
                        .build(),
                "Imported " + plan.getFileName() + ".");
        return Exit.DONE;
    }
}
