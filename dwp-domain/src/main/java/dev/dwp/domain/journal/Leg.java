package dev.dwp.domain.journal;

import dev.dwp.domain.base.Word;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/** One run of a control. An old leg that could not run has no outcome. */
public record Leg(Optional<Outcome> outcome, Optional<String> log) {
    /** How the check ended. */
    public enum Outcome implements Word {
        PASS,
        FAIL;

        @Override
        public String word() {
            return name();
        }
    }

    public static Leg ran(int exitCode, String log) {
        return new Leg(Optional.of(exitCode == 0 ? Outcome.PASS : Outcome.FAIL), Optional.of(log));
    }

    static Leg readOld(Fields fields) {
        Leg leg = new Leg(fields.optional("outcome").map(Leg::outcome), fields.optionalText("log"));
        if (fields.get("available").bool() != leg.outcome.isPresent()) {
            throw fields.invalid("outcome", "must be there exactly when the leg is available");
        }
        return fields.end(leg);
    }

    static Leg readNew(Fields fields) {
        return fields.end(new Leg(Optional.of(outcome(fields.get("outcome"))), Optional.of(fields.text("log"))));
    }

    private static Outcome outcome(Field field) {
        return field.word(Outcome.values());
    }

    public boolean passed() {
        return outcome.equals(Optional.of(Outcome.PASS));
    }

    JsonObject writeOld() {
        return writeNew().edit().put("available", outcome.isPresent()).build();
    }

    JsonObject writeNew() {
        return Json.object()
                .putIfPresent("outcome", outcome)
                .putIfPresent("log", log)
                .build();
    }
}
