package dev.dwp.cli.config;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.abilities.AddonKey;
import dev.dwp.domain.json.Json;
import dev.dwp.ports.config.BackfillAddons;
import java.util.List;

final class BackfillVerb implements Verb {
    @Override
    public Syntax syntax() {
        return RepositoryOption.addTo(AbilityFlags.withPack(Syntax.of(
                        "Find addons in the repository that its configuration does not name.",
                        "dwp config backfill --write")
                .flag("--write", "Enable them.")));
    }

    @Override
    public int run(Call call) {
        BackfillAddons backfill = RepositoryOption.config(call).backfill(AbilityFlags.pack(call));
        boolean write = call.has("--write");
        List<AddonKey> found = write ? ChangeVerb.refusingAsUsage(backfill::record) : backfill.propose();
        call.report(
                Json.object()
                        .put("found", found)
                        .put("written", write && !found.isEmpty())
                        .build(),
                sentence(found, write));
        return Exit.DONE;
    }

    private static String sentence(List<AddonKey> found, boolean written) {
        if (found.isEmpty()) {
            return "No addon was found that the configuration does not name.";
        }
        String keys = DescriptorsVerb.list(found);
        return written ? "Enabled " + keys + "." : "Found " + keys + ". To enable: dwp config backfill --write";
    }
}
