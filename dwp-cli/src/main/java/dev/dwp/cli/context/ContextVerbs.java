package dev.dwp.cli.context;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that tell an agent, or a person, where a task stands. */
public final class ContextVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Context";
    }

    @Override
    public List<String> names() {
        return List.of("manifest", "freshness", "accounting", "dead-ends");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "manifest" -> new ManifestVerb();
            case "freshness" -> new FreshnessVerb();
            case "accounting" -> new AccountingVerb();
            default -> new DeadEndsVerb();
        };
    }
}
