package dev.dwp.domain.json;

/** A JSON string. */
public record JsonText(String value) implements Json {}
