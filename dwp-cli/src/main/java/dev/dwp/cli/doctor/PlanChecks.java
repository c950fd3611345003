package dev.dwp.cli.doctor;

import dev.dwp.adapters.fs.journal.LockOwner;
import dev.dwp.adapters.fs.repository.PlanFolder;
import dev.dwp.cli.api.Authoring;
import dev.dwp.cli.api.Dwp;
import dev.dwp.cli.doctor.Finding.Level;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.closure.CriterionState;
import dev.dwp.domain.envelope.Reservations;
import dev.dwp.domain.journal.Attested;
import dev.dwp.domain.journal.JournalRepair;
import dev.dwp.domain.plan.PlanState;
import dev.dwp.ports.plan.Plan;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each plan's records and lock. */
record PlanChecks(Dwp dwp, Findings findings) {
    /** Returns the plans that could be read and are not finished. */
    List<Path> run(List<Path> folders) {
        List<Path> unfinished = new ArrayList<>();
        for (Path folder : folders) {
            findings.check("plans", () -> {
                if (!records(dwp.plan(folder)).isFinished()) {
                    unfinished.add(folder);
                }
            });
            findings.check("plans", () -> wording(dwp.plan(folder)));
            findings.check("plans", () -> repairs(folder));
            findings.check("locks", () -> lock(folder.resolve(PlanFolder.LOCK)));
        }
        if (folders.isEmpty()) {
            findings.check("plans", () -> findings.ok("there is none yet; `dwp new` prints a template"));
        }
        return unfinished;
    }

    private PlanState records(Plan plan) {
        PlanState state = plan.state();
        new Reservations(state.history()).requireNoConflict();
        findings.ok(state.contract().plan() + ": "
                + Text.count(state.history().span().count(), "valid event"));
        for (CriterionState criterion : state.closure().criteria()) {
            criterion
                    .standing()
                    .closedBy()
                    .flatMap(event -> event.payload() instanceof Attested attested
                            ? attested.evidence().path()
                            : Optional.empty())
                    .filter(pointer ->
                            plan.ports().files().findEvidence(pointer).isEmpty())
                    .ifPresent(pointer -> findings.add(
                            Level.WARNING,
                            state.contract().plan() + ": the evidence that closed " + criterion.id() + " is gone ("
                                    + pointer + ")",
                            "put the file back, or close the criterion again"));
        }
        return state;
    }

    private void wording(Plan plan) {
        new Authoring(dwp)
                .wording(plan)
                .unapproved(plan.commands())
                .ifPresent(need -> findings.add(
                        Level.WARNING,
                        plan.state().contract().plan() + ": its Markdown has changed since it was approved",
                        "undo the edit, or run `" + need.command() + "`"));
    }

    /** The gap is for good; deleting the damaged copy is how a person says that it has been dealt with. */
    private void repairs(Path folder) {
        for (JournalRepair repair : dwp.plan(folder).state().history().repairs()) {
            repair.keptFile().ifPresent(kept -> {
                String gap = folder.getFileName() + ": a repair " + repair.gap();
                if (Files.exists(folder.resolve(kept))) {
                    findings.add(
                            Level.WARNING,
                            gap + ", so records may be missing",
                            "look at " + kept
                                    + " in the plan's folder, record again what was lost, then delete that file");
                } else {
                    findings.ok(gap);
                }
            });
        }
    }

    private void lock(Path lock) {
        if (LockOwner.isAbandoned(lock)) {
            String owner = LockOwner.of(lock)
                    .map(who -> who.identity() + ", pid " + who.pid() + " on " + who.host())
                    .orElse("an unknown writer");
            findings.add(
                    Level.WARNING,
                    lock + " was left behind by " + owner,
                    "the next write takes it over; or remove that folder");
        }
    }
}
