package dev.dwp.conformance.program;

import java.io.IOException;

/** The program could not be started, or did not end in time. */
public final class NoAnswer extends IOException {
    private static final long serialVersionUID = 1L;

    NoAnswer(String what) {
        super(what);
    }
}
