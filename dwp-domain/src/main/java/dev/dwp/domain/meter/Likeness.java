package dev.dwp.domain.meter;

/**
 * Tells a copy that a host gave a new key. Of the requests with one signature, every original counts; the possible
 * copies count once between them, and only while no original is known.
 */
public record Likeness(String signature, boolean mayBeCopy) {}
