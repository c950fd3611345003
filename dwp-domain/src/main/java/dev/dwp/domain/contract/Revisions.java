package dev.dwp.domain.contract;

import dev.dwp.domain.base.Digest;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A plan's contracts: the live one, and those that older events cite. */
public final class Revisions {
    private final Contract live;
    private final Map<Digest, Contract> byId = new HashMap<>();

    public Revisions(Contract live, Collection<Contract> earlier) {
        this.live = live;
        for (Contract contract : earlier) {
            byId.put(contract.id(), contract);
        }
        byId.put(live.id(), live);
    }

    public Contract live() {
        return live;
    }

    public Optional<Contract> find(Digest id) {
        return Optional.ofNullable(byId.get(id));
    }
}
