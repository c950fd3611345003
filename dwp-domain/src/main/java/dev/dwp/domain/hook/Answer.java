package dev.dwp.domain.hook;

import dev.dwp.domain.base.Text;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/**
 * What a hook has to say, in no host's dialect.
 *
 * @param stop why the agent must stop
 * @param forAgent context for the model
 * @param forUser a message for the person
 */
public record Answer(Optional<String> stop, Optional<String> forAgent, Optional<String> forUser) {
    public static final Answer NOTHING = new Answer(Optional.empty(), Optional.empty(), Optional.empty());

    public Answer stopping(String reason) {
        return new Answer(Optional.of(Text.oneLine(reason)), forAgent, forUser);
    }

    /** Adds a paragraph for the model. */
    public Answer tellingAgent(String text) {
        return new Answer(stop, Optional.of(forAgent.isPresent() ? forAgent.get() + "\n\n" + text : text), forUser);
    }

    /** The part of a reply that every host shows to the person. */
    public JsonObject message() {
        return Json.object().putIfPresent("systemMessage", forUser).build();
    }

    /** Adds a line for the person. */
    public Answer tellingUser(String text) {
        String line = "dwp: " + Text.oneLine(text);
        return new Answer(stop, forAgent, Optional.of(forUser.isPresent() ? forUser.get() + "\n" + line : line));
    }
}
