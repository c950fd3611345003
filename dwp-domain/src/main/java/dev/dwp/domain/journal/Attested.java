package dev.dwp.domain.journal;

import dev.dwp.domain.contract.Trust;

/** A payload that carries a trust label. */
public sealed interface Attested extends Payload permits GateRun, Observation, ResourceSample, ControlPair {
    Evidence evidence();

    default boolean isObserved() {
        return evidence().trust() == Trust.OBSERVED;
    }
}
