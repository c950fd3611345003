package dev.dwp.conformance.suite;

import java.util.List;

/** What to run. An empty list lets everything through. */
public record Selection(List<String> areas, List<Level> levels, List<String> ids) {
    boolean has(Area area, Requirement requirement, Case example) {
        return (areas.isEmpty() || areas.contains(area.area()))
                && (levels.isEmpty() || levels.contains(requirement.level()))
                && (ids.isEmpty() || ids.contains(requirement.id()) || ids.contains(requirement.idOf(example)));
    }
}
