package dev.dwp.cli.work;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that take a task from its start to done. */
public final class WorkVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Working";
    }

    @Override
    public List<String> names() {
        return List.of(
                "start",
                "gate",
                "control",
                "signoff",
                "note",
                "invariant",
                "review",
                "complete",
                "block",
                "unblock",
                "delegate launch",
                "delegate observe",
                "delegate collect",
                "delegate cancel");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "start" -> new StartVerb();
            case "gate" -> new GateVerb();
            case "control" -> new ControlVerb();
            case "signoff" -> new SignoffVerb();
            case "note" -> new NoteVerb();
            case "invariant" -> new InvariantVerb();
            case "review" -> new ReviewVerb();
            case "complete" -> new CompleteVerb();
            case "block" -> new BlockVerb();
            case "unblock" -> new UnblockVerb();
            case "delegate launch" -> DelegateVerb.LAUNCH;
            case "delegate collect" -> DelegateVerb.COLLECT;
            case "delegate cancel" -> DelegateVerb.CANCEL;
            default -> new ObserveDelegatesVerb();
        };
    }
}
