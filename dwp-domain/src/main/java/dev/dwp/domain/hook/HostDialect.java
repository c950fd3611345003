package dev.dwp.domain.hook;

import dev.dwp.domain.abilities.Ability;
import dev.dwp.domain.base.Port;
import dev.dwp.domain.json.JsonObject;
import java.util.List;
import java.util.Optional;

/** How one host calls hooks, and what it understands in reply. Implementations are found by {@code ServiceLoader}. */
@Port
public interface HostDialect {
    /** The name that {@code hook} and {@code setup} take, which is also its meter's. */
    String host();

    /** The events that hooks are installed for, by the name in {@code hook_event_name}. */
    List<Moment> moments();

    /** The most context that reaches the model whole, in UTF-8 bytes. */
    int contextBytes();

    /** The members of a reply that stop the agent at one of the moments that can. */
    JsonObject stop(Moment moment, String reason);

    Installation installation();

    /** What these hooks and the host's meter make true. */
    default List<Ability> abilities() {
        return List.of(Ability.STOP_AGENT, Ability.METER_SPEND, Ability.METER_TOKENS);
    }

    /** Whether the host logs what each request cost, so that a limit in USD needs no rate card. */
    default boolean recordsCost() {
        return false;
    }

    /** What the user must still do in the host before the hooks run. */
    default List<String> nextSteps() {
        return List.of();
    }

    /** The reply, which is empty when there is nothing to say. It never approves: that would skip the user's prompts. */
    default JsonObject reply(Moment moment, Answer answer) {
        JsonObject.Builder reply = answer.message().edit();
        if (answer.stop().isPresent()) {
            reply.putAll(stop(moment, answer.stop().get()));
        } else if (answer.forAgent().isPresent()) {
            reply.putAll(moment.output("additionalContext", answer.forAgent().get()));
        }
        return reply.build();
    }

    default Optional<Moment> moment(String event) {
        for (Moment moment : moments()) {
            if (moment.event().equals(event)) {
                return Optional.of(moment);
            }
        }
        return Optional.empty();
    }
}
