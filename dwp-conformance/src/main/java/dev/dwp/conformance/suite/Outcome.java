package dev.dwp.conformance.suite;

import java.time.Duration;
import java.util.Optional;

/** How one case went. */
public record Outcome(String id, Duration time, Optional<Failure> failure) {}
