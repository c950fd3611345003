package dev.dwp.domain.config;

import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A configuration file that is only a value. */
final class MemoryStore implements ConfigStore {
    private final String name;
    Json document;

    MemoryStore(String name, Json document) {
        this.name = name;
        this.document = document;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Json> read() {
        return Optional.of(document);
    }

    @Override
    public boolean update(UnaryOperator<JsonObject> edit) {
        Json before = document;
        document = edit.apply((JsonObject) before);
        return !document.equals(before);
    }
}
