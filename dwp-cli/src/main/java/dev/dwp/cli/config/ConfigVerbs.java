package dev.dwp.cli.config;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that read and change the configuration. */
public final class ConfigVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Configuration";
    }

    @Override
    public List<String> names() {
        return List.of(
                "init",
                "config show",
                "config enabled",
                "config keys",
                "config descriptors",
                "config enable",
                "config disable",
                "config host",
                "config benchmark",
                "config backfill");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "init" -> new InitVerb();
            case "config show" -> new ShowVerb();
            case "config enabled" -> new KeysVerb(true);
            case "config keys" -> new KeysVerb(false);
            case "config descriptors" -> new DescriptorsVerb();
            case "config enable" -> new ChangeVerb.Enable();
            case "config disable" -> new ChangeVerb.Disable();
            case "config host" -> new ChangeVerb.Host();
            case "config benchmark" -> new ChangeVerb.Benchmark();
            default -> new BackfillVerb();
        };
    }
}
