package dev.dwp.domain.status;

import dev.dwp.domain.base.Word;

/** Where a task stands. The order is that in which tasks deserve a person's attention. */
public enum Stage implements Word {
    BLOCKED,
    ACTIVE,
    READY,
    WAITING,
    DONE
}
