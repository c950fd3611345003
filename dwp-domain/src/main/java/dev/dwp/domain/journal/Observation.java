package dev.dwp.domain.journal;

import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;

/** Something that was noticed. Some statements carry state: see {@link Statement}. */
public record Observation(String statement, Evidence evidence) implements Attested {

    static Observation read(Fields fields) {
        return new Observation(fields.text("statement"), Evidence.read(fields));
    }

    public static Observation asserted(Statement statement) {
        return new Observation(statement.text(), Evidence.ASSERTED);
    }

    @Override
    public EventType type() {
        return EventType.OBSERVATION;
    }

    @Override
    public void write(JsonObject.Builder event) {
        event.put("statement", statement);
        evidence.write(event);
    }
}
