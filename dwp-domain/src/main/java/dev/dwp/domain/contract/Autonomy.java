package dev.dwp.domain.contract;

import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import java.util.List;

/** A v8 contract's authority for an unattended loop. {@code dwp} runs no such loop, but checks and keeps the block. */
public record Autonomy(
        long stallBudget, List<String> promptable, List<String> notifyTargets, boolean brain, String queue) {
    private static final int MOST_STALLS = 10;
    private static final String PANE = "[A-Za-z0-9][A-Za-z0-9._-]{0,63}:[A-Za-z0-9]{1,32}:[A-Za-z0-9]{1,32}";

    static Autonomy read(Field field) {
        Fields fields = field.object();
        Autonomy autonomy = new Autonomy(
                fields.optional("stall_budget").map(stalls -> stalls.integer(1)).orElse(3L),
                list(fields, "promptable", PANE, "a pane address such as local:w1:p2"),
                list(fields, "notify", "dailybot", "dailybot"),
                fields.optional("brain").map(Field::bool).orElse(false),
                fields.optional("queue")
                        .map(queue -> queue.matching("prompt-lead|launch|none", "prompt-lead, launch or none"))
                        .orElse("none"));
        if (autonomy.stallBudget > MOST_STALLS) {
            throw fields.invalid("stall_budget", "must be at most " + MOST_STALLS);
        }
        return fields.end(autonomy);
    }

    private static List<String> list(Fields fields, String name, String regex, String expected) {
        return fields.optional(name)
                .map(list -> list.notEmpty().list(item -> item.matching(regex, expected)))
                .orElse(List.of());
    }
}
