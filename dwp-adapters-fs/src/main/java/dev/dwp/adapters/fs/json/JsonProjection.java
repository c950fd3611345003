package dev.dwp.adapters.fs.json;

import dev.dwp.domain.json.JsonObject;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Parses an object but keeps only members with certain names. The rest is skipped, whatever its size or depth. */
public final class JsonProjection {
    private final Set<String> names;

    public JsonProjection(Set<String> names) {
        this.names = new HashSet<>(names);
    }

    /** Nothing unless the bytes are exactly one JSON object. */
    public Optional<JsonObject> parse(byte[] buffer, int offset, int length) {
        try {
            return JsonReader.parse(buffer, offset, length, names) instanceof JsonObject object
                    ? Optional.of(object)
                    : Optional.empty();
        } catch (MalformedJson e) {
            return Optional.empty();
        }
    }
}
