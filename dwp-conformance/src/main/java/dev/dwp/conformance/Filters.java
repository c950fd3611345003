package dev.dwp.conformance;

import dev.dwp.conformance.suite.Level;
import dev.dwp.conformance.suite.Selection;
import dev.dwp.conformance.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose cases. */
final class Filters {
    @Option(names = "--area", split = ",", paramLabel = "AREA", description = "Only these areas.")
    private List<String> areas = new ArrayList<>();

    @Option(names = "--level", split = ",", paramLabel = "LEVEL", description = "Only MUST, SHOULD or EXTENSION.")
    private List<Level> levels = new ArrayList<>();

    @Option(names = "--only", split = ",", paramLabel = "ID", description = "Only these requirements or cases.")
    private List<String> ids = new ArrayList<>();

    /** A misspelt name is refused: it would otherwise look like a pass. */
    Suite apply(Suite suite) {
        for (String area : areas) {
            require(suite, new Selection(List.of(area), List.of(), List.of()), "there is no area " + area);
        }
        for (String id : ids) {
            require(suite, new Selection(List.of(), List.of(), List.of(id)), "there is no requirement or case " + id);
        }
        return require(suite, new Selection(areas, levels, ids), "no case fits all the filters");
    }

    private static Suite require(Suite suite, Selection selection, String otherwise) {
        Suite selected = suite.only(selection);
        if (selected.areas().isEmpty()) {
            throw new BadUsage(otherwise + "; --list shows them all");
        }
        return selected;
    }
}
