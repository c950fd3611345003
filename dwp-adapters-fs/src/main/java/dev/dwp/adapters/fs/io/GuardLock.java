package dev.dwp.adapters.fs.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/**
 * Mutual exclusion between threads and processes, which the system releases when its holder dies. The guard file is
 * permanent, and must not be opened anywhere else: closing it would drop the lock.
 */
public final class GuardLock implements AutoCloseable {
    private static final Map<Path, Semaphore> IN_PROCESS = new ConcurrentHashMap<>();

    private final Semaphore mutex;
    private final FileChannel channel;

    private GuardLock(Semaphore mutex, FileChannel channel) {
        this.mutex = mutex;
        this.channel = channel;
    }

    /** Waits for the lock on a file in an existing folder; nothing if the deadline passes first. */
    public static Optional<GuardLock> acquire(Path guard, Deadline deadline) {
        Path file = InputFiles.realPath(DurableFiles.folderOf(guard)).resolve(guard.getFileName());
        IN_PROCESS.putIfAbsent(file, new Semaphore(1, true));
        Semaphore mutex = Objects.requireNonNull(IN_PROCESS.get(file));
        if (!deadline.acquire(mutex)) {
            return Optional.empty();
        }
        Optional<GuardLock> lock = Optional.empty();
        try {
            lock = lockFile(file, mutex, deadline);
            return lock;
        } catch (IOException e) {
            throw new FileFailure("lock", file, e);
        } finally {
            if (lock.isEmpty()) {
                mutex.release();
            }
        }
    }

    private static Optional<GuardLock> lockFile(Path file, Semaphore mutex, Deadline deadline) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        boolean locked = false;
        try {
            do {
                locked = channel.tryLock() != null;
            } while (!locked && deadline.pause());
            return locked ? Optional.of(new GuardLock(mutex, channel)) : Optional.empty();
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            mutex.release();
        }
    }
}
