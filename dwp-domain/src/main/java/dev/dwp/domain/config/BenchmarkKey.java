package dev.dwp.domain.config;

import dev.dwp.domain.base.Word;

/** The switches of the opt-in field metrics. */
public enum BenchmarkKey implements Word {
    ENABLED,
    LEARNINGS
}
