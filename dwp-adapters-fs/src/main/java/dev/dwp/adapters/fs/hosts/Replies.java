package dev.dwp.adapters.fs.hosts;

import dev.dwp.domain.hook.Moment;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;

/** The ways of stopping that hosts have borrowed from each other. */
final class Replies {
    static final String BEFORE_TOOL = "PreToolUse";
    static final String BEFORE_PROMPT = "UserPromptSubmit";

    private Replies() {}

    /** No further request to the model. */
    static JsonObject halt(String reason) {
        return Json.object().put("continue", false).put("stopReason", reason).build();
    }

    /** This tool call does not run. */
    static JsonObject deny(Moment moment, String reason) {
        return moment.output("permissionDecision", "deny", "permissionDecisionReason", reason);
    }

    /** This prompt is not sent. */
    static JsonObject block(String reason) {
        return Json.object().put("decision", "block").put("reason", reason).build();
    }
}
