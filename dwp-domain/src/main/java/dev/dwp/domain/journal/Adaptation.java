package dev.dwp.domain.journal;

import dev.dwp.domain.base.Word;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/** A change of approach inside the contract, and whether it was allowed. */
public record Adaptation(AdaptationProposal proposal, Decision decision, Optional<String> reason) implements Payload {
    /** The answer to a proposal. */
    public enum Decision implements Word {
        AUTHORIZED,
        REFUSED
    }

    static Adaptation read(Fields fields) {
        Adaptation read = new Adaptation(
                AdaptationProposal.read(fields),
                fields.get("decision").word(Decision.values()),
                fields.optionalText("reason"));
        if (!read.isAuthorized() && read.reason.isEmpty()) {
            throw fields.invalid("reason", "is missing; a refused adaptation says why");
        }
        return read;
    }

    public boolean isAuthorized() {
        return decision == Decision.AUTHORIZED;
    }

    @Override
    public EventType type() {
        return EventType.ADAPTATION;
    }

    @Override
    public void write(JsonObject.Builder event) {
        proposal.write(event);
        event.put("decision", decision).putIfPresent("reason", reason);
    }
}
