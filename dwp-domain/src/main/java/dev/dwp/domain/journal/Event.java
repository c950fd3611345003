package dev.dwp.domain.journal;

import dev.dwp.domain.base.Digest;
import java.util.Optional;
import dev.dwp.domain.base.Timestamp;
/** One line of the journal: a payload, and who recorded it when, under which contract. */
public record Event<P extends Payload>(
        long seq, Timestamp ts, Digest contractId, Actor actor, Optional<String> note, P payload) {

    /** The most that an event's note may hold. */
    public static final int MAX_NOTE_LENGTH = 500;

    /** This event, typed by its own payload once that has been matched. */
    @SuppressWarnings("unchecked")
    public <Q extends Payload> Event<Q> as(Q ownPayload) {
        return (Event<Q>) this;
    }
}
