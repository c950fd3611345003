package dev.dwp.domain.journal;

import dev.dwp.domain.base.Digest;
import dev.dwp.domain.contract.Authorization;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;

/** Consent to the contract that the event cites. */
public record Approval(String authority, Authorization.Mechanism mechanism, Digest planDigest) implements Payload {

    static Approval read(Fields fields) {
        return new Approval(
                fields.text("authority"),
                fields.get("mechanism").word(Authorization.Mechanism.values()),
                fields.get("plan_digest").digest());
    }

    @Override
    public EventType type() {
        return EventType.APPROVAL;
    }

    @Override
    public void write(JsonObject.Builder event) {
        event.put("authority", authority).put("mechanism", mechanism).put("plan_digest", planDigest);
    }
}
