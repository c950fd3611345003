package dev.dwp.domain.journal;

import dev.dwp.domain.base.Digest;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;
import java.util.Map;
import java.util.Optional;

/** A view was rendered from the snapshot, by the standard's own tools. */
public record ViewRender(String view, Digest snapshotDigest, Optional<Map<String, Digest>> digests) implements Payload {

    static ViewRender read(Fields fields) {
        return new ViewRender(
                fields.text("view"),
                fields.get("snapshot_digest").digest(),
                fields.optional("digests").map(digests -> digests.map(Field::digest)));
    }

    @Override
    public EventType type() {
        return EventType.VIEW_RENDER;
    }

    @Override
    public void write(JsonObject.Builder event) {
        event.put("view", view).put("snapshot_digest", snapshotDigest).putIfPresent("digests", digests);
    }
}
