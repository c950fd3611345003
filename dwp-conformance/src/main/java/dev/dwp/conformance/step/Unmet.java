package dev.dwp.conformance.step;

import dev.dwp.conformance.data.Difference;

/** Ends a case at its first difference. */
public final class Unmet extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Difference difference;

    Unmet(Difference difference) {
        super(difference.toString());
        this.difference = difference;
    }

    public Difference difference() {
        return difference;
    }
}
