package dev.dwp.adapters.fs.io;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** How long a writer is still willing to wait. */
public final class Deadline {
    private static final long PAUSE_MILLIS = 5;

    private final long endNanos;

    public Deadline(Duration wait) {
        this.endNanos = System.nanoTime() + wait.toNanos();
    }

    /** Sleeps briefly before another try; false once there is no time for one. */
    public boolean pause() {
        if (remainingNanos() <= 0) {
            return false;
        }
        try {
            Thread.sleep(PAUSE_MILLIS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    boolean acquire(Semaphore mutex) {
        try {
            return mutex.tryAcquire(remainingNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private long remainingNanos() {
        return endNanos - System.nanoTime();
    }
}
