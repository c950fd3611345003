package dev.dwp.domain.journal;

import dev.dwp.domain.base.Word;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/** Something was asked for and refused. */
public record Refusal(String subject, Stage stage, String reason, Optional<Long> proposal) implements Payload {
    /** Where it was refused. */
    public enum Stage implements Word {
        TASK_START,
        AUTHORIZE,
        DISPATCH,
        GATE
    }

    static Refusal read(Fields fields) {
        return new Refusal(
                fields.text("subject"),
                fields.get("stage").word(Stage.values()),
                fields.text("reason"),
                fields.optional("proposal").map(seq -> seq.integer(1)));
    }

    @Override
    public EventType type() {
        return EventType.REFUSAL;
    }

    @Override
    public void write(JsonObject.Builder event) {
        event.put("subject", subject).put("stage", stage).put("reason", reason).putIfPresent("proposal", proposal);
    }
}
