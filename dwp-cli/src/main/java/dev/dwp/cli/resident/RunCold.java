package dev.dwp.cli.resident;

/** Leaves a call to a cold start. It is an error and not an exception so that no verb's own handling catches it. */
final class RunCold extends Error {
    private static final long serialVersionUID = 1L;

    RunCold() {
        super(null, null, false, false);
    }
}
