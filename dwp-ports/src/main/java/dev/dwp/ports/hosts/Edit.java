package dev.dwp.ports.hosts;

/**
 * A change to a host's file that has been worked out and not made yet.
 *
 * @param action makes it
 */
record Edit(FileChange change, Runnable action) {
    static final Edit NONE = new Edit(FileChange.UNCHANGED, () -> {});

    boolean isNeeded() {
        return change != FileChange.UNCHANGED;
    }
}
