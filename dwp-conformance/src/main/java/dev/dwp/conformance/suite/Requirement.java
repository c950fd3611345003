package dev.dwp.conformance.suite;

import java.util.List;

/** One rule. Its id never changes, and is never given to another. */
public record Requirement(String id, Level level, String rule, List<Case> cases) {
    public String idOf(Case example) {
        return id + "/" + example.name();
    }
}
