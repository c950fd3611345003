package dev.dwp.cli.config;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.abilities.Ability;
import dev.dwp.domain.abilities.AbilitySources;
import dev.dwp.domain.config.Configuration;
import dev.dwp.domain.json.Json;
import java.util.List;
import java.util.Map;

final class CapabilitiesVerb implements Verb {
    @Override
    public Syntax syntax() {
        return RepositoryOption.addTo(AbilityFlags.addTo(
                        Syntax.of("Show the host's own abilities, without addons.", "dwp capabilities")))
                .warm();
    }

    @Override
    public int run(Call call) {
        Map<Ability, Boolean> declared = AbilityFlags.read(call).declared();
        Configuration configuration = RepositoryOption.config(call).reader().read();
        AbilitySources host = new AbilitySources(configuration.hostAbilities(declared), List.of());
        call.report(
                Json.of(host.abilities()),
                page -> page.heading("Host abilities").table(AbilitiesVerb.abilityRows(host)));
        return Exit.DONE;
    }
}
