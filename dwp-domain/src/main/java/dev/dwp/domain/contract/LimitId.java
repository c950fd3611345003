package dev.dwp.domain.contract;

import dev.dwp.domain.base.Name;
import dev.dwp.domain.json.Field;

/** The id of a limit in the resource envelope. */
public final class LimitId extends Name {
    public LimitId(String text) {
        super(text, isWellFormed(text), "a limit id such as spend_usd");
    }

    public static LimitId read(Field field) {
        return field.as(LimitId::new);
    }

    private static boolean isWellFormed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isWordCharacter(text.charAt(i)) && text.charAt(i) != '_') {
                return false;
            }
        }
        return !text.isEmpty() && Character.isLetter(text.charAt(0));
    }
}
