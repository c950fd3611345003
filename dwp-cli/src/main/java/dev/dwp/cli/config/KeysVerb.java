package dev.dwp.cli.config;

import dev.dwp.adapters.fs.json.JsonWriter;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.abilities.AddonKey;
import dev.dwp.domain.json.Json;
import java.util.Collection;
import java.util.List;

/** Lists addon keys. Scripts read these one a line, so they become JSON only when that is asked for. */
final class KeysVerb implements Verb {
    private final boolean onlyEnabled;

    KeysVerb(boolean onlyEnabled) {
        this.onlyEnabled = onlyEnabled;
    }

    @Override
    public Syntax syntax() {
        Syntax syntax = onlyEnabled
                ? Syntax.of("List the enabled addons, one a line.", "dwp config enabled")
                : Syntax.of("List every addon's key, one a line.", "dwp config keys");
        return RepositoryOption.addTo(syntax).warm();
    }

    @Override
    public int run(Call call) {
        Collection<AddonKey> keys = onlyEnabled
                ? RepositoryOption.config(call).reader().read().enabledAddons().keySet()
                : List.of(AddonKey.values());
        if (call.has("--format") && call.format().equals("json")) {
            call.print(JsonWriter.DOCUMENT.text(Json.of(keys)));
        } else {
            keys.forEach(key -> call.print(key.word() + "\n"));
        }
        return Exit.DONE;
    }
}
