package dev.dwp.domain.history;

import dev.dwp.domain.journal.Event;
import dev.dwp.domain.journal.Observation;
import dev.dwp.domain.journal.Statement;

/** A statement, with the observation that made it. */
public record Stated<S extends Statement>(S statement, Event<Observation> event) {
    public long seq() {
        return event.seq();
    }
}
