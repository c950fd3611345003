package dev.dwp.domain.authoring;

/** A plan's Markdown, and the name that errors give it. */
public record PlanSource(String name, String markdown) {}
