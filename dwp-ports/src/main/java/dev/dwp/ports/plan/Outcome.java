package dev.dwp.ports.plan;

import java.util.function.Function;

/** What came of a request that the records may refuse. A refusal is an answer, and is on record; it is no error. */
public sealed interface Outcome<T> {
    /** What a request lacked. */
    enum Ground {
        APPROVAL,
        COMPLETION,
        DELEGATION,
        DISPATCH,
        /** The task was restarted or amended while its check ran. */
        WINDOW
    }

    /** It was done. */
    record Done<T>(T value) implements Outcome<T> {}

    /** It was not. */
    record Refused<T>(Ground ground, String reason) implements Outcome<T> {}

    default <U> Outcome<U> map(Function<T, U> mapper) {
        if (this instanceof Refused<T> refused) {
            return new Refused<>(refused.ground(), refused.reason());
        }
        return new Done<>(mapper.apply(((Done<T>) this).value()));
    }
}
