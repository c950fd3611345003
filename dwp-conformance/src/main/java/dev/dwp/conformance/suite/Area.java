package dev.dwp.conformance.suite;

import java.util.List;

/** The requirements on one subject, which share a file. */
public record Area(String area, List<Requirement> requirements) {}
