package dev.dwp.conformance.report;

import dev.dwp.conformance.data.Difference;
import dev.dwp.conformance.suite.Area;
import dev.dwp.conformance.suite.Failure;
import dev.dwp.conformance.suite.Level;
import dev.dwp.conformance.suite.Outcome;
import dev.dwp.conformance.suite.Requirement;
import dev.dwp.conformance.suite.Suite;
import dev.dwp.conformance.suite.Verdict;
import java.io.PrintWriter;
import java.util.List;

/** A line for each requirement, with each failed case under it. */
public final class TextReport {
    private final PrintWriter out;
    private final Rerun rerun;
    private String area = "";

    public TextReport(PrintWriter out, Rerun rerun) {
        this.out = out;
        this.rerun = rerun;
    }

    public void list(Suite suite) {
        for (Area each : suite.areas()) {
            for (Requirement requirement : each.requirements()) {
                line(each.area(), "", requirement);
                requirement.cases().forEach(example -> out.println("      " + requirement.idOf(example)));
            }
        }
    }

    public void add(Verdict verdict) {
        line(verdict.area(), verdict.isMet() ? "pass  " : "FAIL  ", verdict.requirement());
        for (Outcome failed : verdict.failed()) {
            out.print("\n" + explain(failed, rerun).indent(8));
        }
        out.print(verdict.isMet() ? "" : "\n");
        out.flush();
    }

    public void summarize(List<Verdict> verdicts) {
        out.println();
        for (Level level : Level.values()) {
            List<Verdict> own = verdicts.stream()
                    .filter(verdict -> verdict.requirement().level() == level)
                    .toList();
            if (!own.isEmpty()) {
                out.printf(
                        "%-9s  %d of %d requirements met (%d cases)%n",
                        level,
                        own.stream().filter(Verdict::isMet).count(),
                        own.size(),
                        own.stream()
                                .mapToInt(verdict -> verdict.outcomes().size())
                                .sum());
            }
        }
    }

    static String explain(Outcome outcome, Rerun rerun) {
        Failure failure = outcome.failure().orElseThrow();
        Difference difference = failure.difference();
        return outcome.id() + (failure.step() == 0 ? ", in its fixtures" : ", step " + failure.step()) + "\n"
                + failure.call().map(call -> "call      " + call + "\n").orElse("")
                + "at        " + difference.where() + "\n"
                + "expected  " + difference.expected() + "\n"
                + "actual    " + difference.actual() + "\n"
                + failure.stderr().map(err -> "stderr    " + err + "\n").orElse("")
                + "rerun     " + rerun.of(outcome) + "\n";
    }

    private void line(String ownArea, String mark, Requirement requirement) {
        if (!ownArea.equals(area)) {
            out.println((area.isEmpty() ? "" : "\n") + ownArea);
            area = ownArea;
        }
        out.printf("  %s%-7s %-9s  %s%n", mark, requirement.id(), requirement.level(), requirement.rule());
    }
}
