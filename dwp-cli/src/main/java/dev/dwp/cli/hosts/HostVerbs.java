package dev.dwp.cli.hosts;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** Metering, prices and hooks. */
public final class HostVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Hosts";
    }

    @Override
    public List<String> names() {
        return List.of("setup", "meter", "rates import", "rates set", "hook");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "setup" -> new SetupVerb();
            case "meter" -> new MeterVerb();
            case "rates import" -> new RatesImportVerb();
            case "rates set" -> new RatesSetVerb();
            default -> new HookVerb();
        };
    }
}
