package dev.dwp.domain.contract;

import dev.dwp.domain.json.Fields;
import java.util.Set;

/** The grants that a contract gives and those that it expressly withholds. */
public record Permissions(Set<Grant> granted, Set<Grant> notGranted) {
    static Permissions read(Fields fields) {
        Permissions permissions = new Permissions(
                fields.get("granted").words(Grant.values()),
                fields.get("not_granted").words(Grant.values()));
        for (Grant grant : permissions.granted) {
            if (permissions.withholds(grant)) {
                throw fields.invalid("not_granted", "lists " + grant.word() + ", which is also granted");
            }
        }
        return fields.end(permissions);
    }

    public boolean grants(Grant grant) {
        return granted.contains(grant);
    }

    public boolean withholds(Grant grant) {
        return notGranted.contains(grant);
    }
}
