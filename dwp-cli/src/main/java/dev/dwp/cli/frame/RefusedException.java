package dev.dwp.cli.frame;

import dev.dwp.domain.base.DwpException;

/** Ends a verb whose request the records refused. */
final class RefusedException extends DwpException {
    private static final long serialVersionUID = 1L;

    private final int exitCode;

    RefusedException(String reason, int exitCode) {
        super(reason);
        this.exitCode = exitCode;
    }

    int exitCode() {
        return exitCode;
    }
}
