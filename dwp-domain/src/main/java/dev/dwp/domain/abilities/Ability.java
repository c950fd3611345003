package dev.dwp.domain.abilities;

import dev.dwp.domain.base.Word;

/** Something that the host can actually do. It gives no authority to do it: that is a grant. */
public enum Ability implements Word {
    STOP_AGENT,
    METER_SPEND,
    METER_TOKENS,
    METER_WALL_CLOCK,
    CANCEL_CHILDREN,
    MODEL_ROUTING,
    SUBAGENTS,
    TELEMETRY
}
