package dev.dwp.domain.manifest;

import dev.dwp.domain.closure.Closure;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.Task;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.journal.GateRun;
import dev.dwp.domain.surface.ConfinedFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The passing run behind a criterion, and whether the file that it cites is still there. */
public record EvidencePointer(Event<GateRun> run, String path, boolean resolves) {
    /** In the order of the task's gates. */
    static List<EvidencePointer> all(Closure closure, Task task, ConfinedFiles files) {
        List<EvidencePointer> pointers = new ArrayList<>();
        for (CriterionId criterion : task.criteria()) {
            Optional<Event<GateRun>> run = closure.window(task, criterion).latestAccepted();
            if (run.isPresent()
                    && run.get().payload().passed()
                    && run.get().payload().evidence().path().isPresent()) {
                String path = run.get().payload().evidence().path().get();
                pointers.add(new EvidencePointer(
                        run.get(), path, files.findEvidence(path).isPresent()));
            }
        }
        return pointers;
    }
}
