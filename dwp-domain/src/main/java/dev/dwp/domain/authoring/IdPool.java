package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives ids to the things of one list. What the live contract already has keeps its id, whatever moves around it. */
final class IdPool<T> {
    private final Map<T, String> ids = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** Lets a thing keep an id, unless either is spoken for. */
    void keep(T thing, Name id) {
        if (!has(thing) && taken.add(id.toString())) {
            ids.put(thing, id.toString());
        }
    }

    /** Keeps an id from everything that is new. */
    void retire(Name id) {
        taken.add(id.toString());
    }

    boolean has(T thing) {
        return ids.containsKey(thing);
    }

    boolean isTaken(Name id) {
        return taken.contains(id.toString());
    }

    /** The thing's id: the one that it has, else the one wanted, with a number if that is taken. */
    String idOf(T thing, String wanted) {
        for (int number = 1; !has(thing); number++) {
            String id = number == 1 ? wanted : wanted + "-" + number;
            if (taken.add(id)) {
                ids.put(thing, id);
            }
        }
        return Objects.requireNonNull(ids.get(thing));
    }
}
