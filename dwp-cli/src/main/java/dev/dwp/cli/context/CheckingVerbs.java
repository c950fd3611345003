package dev.dwp.cli.context;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs that check records, and say what they prove. */
public final class CheckingVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Checking";
    }

    @Override
    public List<String> names() {
        return List.of("closure", "receipt", "inspect", "validate-contract", "validate-journal", "compute-id");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "closure" -> new ClosureVerb();
            case "receipt" -> new ReceiptVerb();
            case "inspect" -> new InspectVerb();
            case "validate-contract" -> new ValidateContractVerb();
            case "validate-journal" -> new ValidateJournalVerb();
            default -> new ComputeIdVerb();
        };
    }
}
