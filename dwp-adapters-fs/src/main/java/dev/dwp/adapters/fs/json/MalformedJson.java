package dev.dwp.adapters.fs.json;

/** Bytes that could not be taken as JSON. */
public final class MalformedJson extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final boolean pastLimit;

    MalformedJson(int line, String problem, boolean pastLimit) {
        super(problem);
        this.line = line;
        this.pastLimit = pastLimit;
    }

    int line() {
        return line;
    }

    /** Whether it was refused for its depth or size, rather than for its syntax. */
    public boolean isPastLimit() {
        return pastLimit;
    }
}
