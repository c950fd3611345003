package dev.dwp.cli.status;

import dev.dwp.cli.completion.CompletionVerb;
import dev.dwp.cli.doctor.DoctorVerb;
import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that tell a person how things stand. */
public final class StatusVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Status and shell";
    }

    @Override
    public List<String> names() {
        return List.of("status", "doctor", "completion");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "status" -> new StatusVerb();
            case "doctor" -> new DoctorVerb();
            default -> new CompletionVerb();
        };
    }
}
