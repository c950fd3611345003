package dev.dwp.domain.base;

/** A failure that the user can act on. Its message is one line: what is wrong, where, and what to do. */
public class DwpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DwpException(String message) {
        super(message);
    }

    public DwpException(String message, Throwable cause) {
        super(message, cause);
    }
}
