package dev.dwp.domain.abilities;

import dev.dwp.domain.json.Json;

/** Turns what an addon printed into JSON, or fails with a {@code DwpException}. A pure function. */
public interface JsonParsing {
    Json parse(String text);
}
