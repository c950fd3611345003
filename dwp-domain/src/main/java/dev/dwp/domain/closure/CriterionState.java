package dev.dwp.domain.closure;

import dev.dwp.domain.contract.Criterion;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.journal.ControlPair;
import dev.dwp.domain.journal.Evidence;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonForm;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/**
 * A criterion as it stands for one task, or for the whole plan if no task declares it.
 *
 * @param otherCommand the command that closed it, if that is not the task's declared check
 */
public record CriterionState(
        Criterion criterion, Optional<TaskId> task, Standing standing, Optional<String> otherCommand)
        implements JsonForm {
    public CriterionId id() {
        return criterion.id();
    }

    public boolean isClosed() {
        return standing.isClosed();
    }

    @Override
    public JsonObject toJson() {
        JsonObject.Builder json = Json.object()
                .put("criterion", criterion.id())
                .put("task", task)
                .put("control_kind", criterion.control())
                .put("satisfied", isClosed())
                .put("mechanism", standing.mechanism());
        if (standing instanceof Standing.ByRun by) {
            Evidence evidence = by.run().payload().evidence();
            json.put("trust", evidence.trust()).putIfPresent("evidence_path", evidence.path());
        } else if (standing instanceof Standing.ByControl by) {
            ControlPair pair = by.pair().payload();
            json.put("verdict", pair.verdict())
                    .putIfPresent("evidence_path", pair.evidence().path());
        } else if (standing instanceof Standing.Reconciled by) {
            json.put("authority", by.reconciliation().payload().authority());
        }
        if (isClosed()) {
            json.put("via_seq", standing.closedBy().orElseThrow().seq());
        }
        return json.build();
    }
}
