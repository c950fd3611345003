package dev.dwp.cli.api;

import dev.dwp.adapters.fs.io.Disk;
import dev.dwp.adapters.fs.journal.Fold;
import dev.dwp.adapters.fs.repository.PlanFolder;

/** What outlives a call. The resident process and the crash tests each bring their own. */
public class Machine {
    /** What is already known of a plan: nothing, in a cold start. */
    public Fold fold(PlanFolder plan) {
        return new Fold(plan);
    }

    public Disk disk() {
        return new Disk();
    }

    /**
     * Called before starting a program, asking at the terminal or writing outside {@code .dwp}. The resident process
     * leaves the call at this point, by an {@link Error} that nothing catches, and the launcher runs it cold.
     */
    public void requireCallersSandbox() {}

    /** Called before a failure is reported; the resident process leaves those that may be its own to a cold start. */
    public void beforeReporting(RuntimeException failure) {}
}
