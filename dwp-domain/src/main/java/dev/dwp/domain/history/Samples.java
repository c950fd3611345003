package dev.dwp.domain.history;

import dev.dwp.domain.contract.LimitId;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.journal.ResourceSample;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The latest resource samples. */
public final class Samples {
    private final Map<LimitId, Event<ResourceSample>> latest = new HashMap<>();
    private final Map<LimitId, Event<ResourceSample>> observed = new HashMap<>();
    private final Map<LimitId, Event<ResourceSample>> asserted = new HashMap<>();
    private final Map<String, Event<ResourceSample>> observedByUnit = new HashMap<>();

    void add(Event<ResourceSample> event) {
        ResourceSample sample = event.payload();
        if (sample.isObserved()) {
            observedByUnit.put(sample.unit(), event);
        }
        if (sample.limit().isPresent()) {
            latest.put(sample.limit().get(), event);
            (sample.isObserved() ? observed : asserted).put(sample.limit().get(), event);
        }
    }

    /** The latest sample of any trust for each limit id. */
    public Map<LimitId, Event<ResourceSample>> latest() {
        return Collections.unmodifiableMap(latest);
    }

    public Optional<Event<ResourceSample>> observed(LimitId limit) {
        return Optional.ofNullable(observed.get(limit));
    }

    /** The latest sample that no meter observed. */
    public Optional<Event<ResourceSample>> asserted(LimitId limit) {
        return Optional.ofNullable(asserted.get(limit));
    }

    /** The latest observed sample in each unit, as the unit was written. */
    public Map<String, Event<ResourceSample>> observedByUnit() {
        return Collections.unmodifiableMap(observedByUnit);
    }
}
