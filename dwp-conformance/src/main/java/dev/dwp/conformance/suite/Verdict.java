package dev.dwp.conformance.suite;

import java.util.List;

/** A requirement is met when every one of its cases passes. */
public record Verdict(String area, Requirement requirement, List<Outcome> outcomes) {
    /** Whether every {@code MUST} among them is met. */
    public static boolean conform(List<Verdict> verdicts) {
        return verdicts.stream().allMatch(each -> each.isMet() || each.requirement.level() != Level.MUST);
    }

    public List<Outcome> failed() {
        return outcomes.stream().filter(each -> each.failure().isPresent()).toList();
    }

    public boolean isMet() {
        return failed().isEmpty();
    }
}
