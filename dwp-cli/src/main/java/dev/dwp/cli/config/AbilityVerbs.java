package dev.dwp.cli.config;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that say what the host and its addons can do. */
public final class AbilityVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Abilities";
    }

    @Override
    public List<String> names() {
        return List.of("abilities", "capabilities", "routing");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "abilities" -> new AbilitiesVerb();
            case "routing" -> new RoutingVerb();
            default -> new CapabilitiesVerb();
        };
    }
}
