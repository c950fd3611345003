package dev.dwp.domain.journal;

import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;

/** Bytes that were no event were taken out of the journal, or a newline was put in. */
public record JournalRepair(long byteOffset, String cause) implements Payload {

    static JournalRepair read(Fields fields) {
        return new JournalRepair(fields.get("byte_offset").integer(0), fields.text("cause"));
    }

    @Override
    public EventType type() {
        return EventType.JOURNAL_REPAIR;
    }

    @Override
    public void write(JsonObject.Builder event) {
        event.put("byte_offset", byteOffset).put("cause", cause);
    }
}
