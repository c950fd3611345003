package dev.dwp.adapters.process;

/** Watches processes that a test started. */
final class Processes {
    private Processes() {}

    /** Fails unless the process soon ends; one that waits only to be reaped has no command. */
    static void awaitEnd(String pid) throws InterruptedException {
        for (int attempt = 0; attempt < 1000; attempt++) {
            if (ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command())
                    .isEmpty()) {
                return;
            }
            Thread.sleep(10);
        }
        throw new AssertionError("process " + pid + " is still running");
    }
}
