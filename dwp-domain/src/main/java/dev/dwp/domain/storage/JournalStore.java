package dev.dwp.domain.storage;

import dev.dwp.domain.base.Port;
import dev.dwp.domain.plan.JournalReader;
import java.time.Duration;

/** A plan's records, to read and to write. One instance serves one thread. */
@Port
public interface JournalStore extends JournalReader {
    /**
     * Takes the plan's writer lock.
     *
     * @throws LockBusy if another writer still has it after the wait
     */
    JournalWriter lock(Duration wait);
}
