package dev.dwp.cli.records;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that make, change and look after a plan's records. */
public final class RecordVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Records";
    }

    @Override
    public List<String> names() {
        return List.of("materialize", "amend", "append", "project", "roll", "repair", "export", "import");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "materialize" -> new MaterializeVerb();
            case "amend" -> new AmendVerb();
            case "append" -> new AppendVerb();
            case "project" -> new ProjectVerb();
            case "roll" -> new RollVerb();
            case "repair" -> new RepairVerb();
            case "export" -> new ExportVerb();
            default -> new ImportVerb();
        };
    }
}
