package dev.dwp.cli.budget;

import dev.dwp.cli.frame.Verb;
import dev.dwp.cli.frame.VerbGroup;
import java.util.List;

/** The verbs of the resource envelope, and of the dispatch that obeys it. */
public final class BudgetVerbs implements VerbGroup {
    @Override
    public String title() {
        return "Budget and dispatch";
    }

    @Override
    public List<String> names() {
        return List.of(
                "report", "hold", "budget set", "exhaust", "recover", "settle", "ready", "authorize", "dispatch");
    }

    @Override
    public Verb verb(String name) {
        return switch (name) {
            case "report" -> new ReportVerb();
            case "hold" -> new HoldVerb();
            case "budget set" -> new BudgetSetVerb();
            case "exhaust" -> new ExhaustVerb();
            case "recover" -> new RecoverVerb();
            case "settle" -> new SettleVerb();
            case "ready" -> new ReadyVerb();
            default -> new ProposalVerb(name.equals("dispatch"));
        };
    }
}
