package dev.dwp.domain.hook;

import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;

/** One of a host's hook events, and what a reply to it can do. */
public record Moment(String event, Power power) {
    /** What a reply can do. */
    public enum Power {
        /** Hand over the manifest, at the start of a session. */
        BRIEF,
        STOP,
        ADVISE,
        STOP_OR_ADVISE
    }

    public boolean startsSession() {
        return power == Power.BRIEF;
    }

    public boolean canStop() {
        return power == Power.STOP || power == Power.STOP_OR_ADVISE;
    }

    public boolean canAdvise() {
        return power != Power.STOP;
    }

    /** The part of a reply that belongs to this event, from names and values in turn. */
    public JsonObject output(String... members) {
        JsonObject.Builder output = Json.object().put("hookEventName", event);
        for (int i = 0; i < members.length; i += 2) {
            output.put(members[i], members[i + 1]);
        }
        return Json.object().put("hookSpecificOutput", output.build()).build();
    }
}
