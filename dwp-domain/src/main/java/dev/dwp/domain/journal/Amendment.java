package dev.dwp.domain.journal;

import dev.dwp.domain.base.Text;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;
import java.util.List;

/** A person changed the contract, or what a criterion means. */
public record Amendment(
        String originalCriterion,
        String observedFinding,
        String disposition,
        String revisedCriterion,
        String reason,
        String authority,
        List<TaskId> affectedTasks,
        List<String> evidenceInvalidated,
        List<String> evidencePreserved)
        implements Payload {

    static Amendment read(Fields fields) {
        return new Amendment(
                fields.text("original_criterion"),
                fields.text("observed_finding"),
                fields.text("disposition"),
                fields.text("revised_criterion"),
                fields.text("reason"),
                fields.text("authority"),
                fields.get("affected_tasks").list(TaskId::read),
                fields.get("evidence_invalidated").texts(),
                fields.get("evidence_preserved").texts());
    }

    public boolean names(CriterionId criterion) {
        return Text.hasWord(originalCriterion, criterion.toString())
                || Text.hasWord(revisedCriterion, criterion.toString());
    }

    @Override
    public EventType type() {
        return EventType.AMENDMENT;
    }

    @Override
    public void write(JsonObject.Builder event) {
        event.put("original_criterion", originalCriterion)
                .put("observed_finding", observedFinding)
                .put("disposition", disposition)
                .put("revised_criterion", revisedCriterion)
                .put("reason", reason)
                .put("authority", authority)
                .put("affected_tasks", affectedTasks)
                .put("evidence_invalidated", evidenceInvalidated)
                .put("evidence_preserved", evidencePreserved);
    }
}
