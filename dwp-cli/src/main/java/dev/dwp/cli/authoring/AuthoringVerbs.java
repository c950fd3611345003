package dev.dwp.cli.authoring;

import dev.dwp.cli.demo.DemoVerb;
import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import dev.dwp.cli.mcp.McpVerb;
import java.util.List;

/** The verbs that make a plan, show one at work, check on it, and hand it to an agent. */
public final class AuthoringVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Plans";
    }

    @Override
    public List<String> names() {
        return List.of("demo", "new", "verify", "mcp");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "demo" -> new DemoVerb();
            case "new" -> new NewVerb();
            case "verify" -> new VerifyVerb();
            default -> new McpVerb();
        };
    }
}
