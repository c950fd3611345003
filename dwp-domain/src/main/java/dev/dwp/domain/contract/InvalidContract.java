package dev.dwp.domain.contract;

import dev.dwp.domain.base.DwpException;

/** A contract that is not valid, or a plan that has none. */
public final class InvalidContract extends DwpException {
    private static final long serialVersionUID = 1L;

    public InvalidContract(String message) {
        super(message);
    }

    public InvalidContract(String message, Throwable cause) {
        super(message, cause);
    }
}
