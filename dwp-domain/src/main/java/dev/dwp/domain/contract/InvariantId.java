package dev.dwp.domain.contract;

import dev.dwp.domain.base.Name;
import dev.dwp.domain.json.Field;

/** The id of an invariant. */
public final class InvariantId extends Name {
    public InvariantId(String text) {
        super(text, isWords(text, "INV-", '-'), "an invariant id such as INV-no-secrets");
    }

    public static InvariantId read(Field field) {
        return field.as(InvariantId::new);
    }
}
