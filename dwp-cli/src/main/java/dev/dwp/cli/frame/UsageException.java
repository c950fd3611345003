package dev.dwp.cli.frame;

import dev.dwp.domain.base.DwpException;

/** The command line itself is wrong; the exit code is 2. */
public final class UsageException extends DwpException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
