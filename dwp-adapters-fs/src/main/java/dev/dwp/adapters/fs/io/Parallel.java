package dev.dwp.adapters.fs.io;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Shares work between a few plain threads; a pool would cost a cold start more than the work does. */
public final class Parallel {
    private Parallel() {}

    /** Runs the same work on this thread and {@code threads - 1} others, and waits for all of them. */
    public static void run(int threads, Runnable work) {
        List<FutureTask<?>> others = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            FutureTask<?> other = new FutureTask<>(work, true);
            new Thread(other, "dwp-worker").start();
            others.add(other);
        }
        work.run();
        try {
            for (FutureTask<?> other : others) {
                other.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }
}
