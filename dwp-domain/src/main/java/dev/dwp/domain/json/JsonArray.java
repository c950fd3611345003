package dev.dwp.domain.json;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** A JSON array. */
public record JsonArray(List<Json> items) implements Json {
    static JsonArray of(Collection<?> values) {
        List<Json> items = new ArrayList<>(values.size());
        for (Object value : values) {
            items.add(Json.of(value));
        }
        return new JsonArray(Collections.unmodifiableList(items));
    }
}
