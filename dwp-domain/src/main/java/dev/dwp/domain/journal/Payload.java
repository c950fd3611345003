package dev.dwp.domain.journal;

import dev.dwp.domain.json.JsonObject;

/** What an event says, one record for each type. */
public sealed interface Payload
        permits Attested,
                TaskStart,
                Approval,
                Adaptation,
                Amendment,
                Intervention,
                Selection,
                Refusal,
                ViewRender,
                Reconciliation,
                JournalRepair,
                Delegation,
                Blocker {
    EventType type();

    /** Adds its own fields to an event. */
    void write(JsonObject.Builder event);
}
