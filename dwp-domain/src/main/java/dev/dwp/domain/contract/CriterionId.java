package dev.dwp.domain.contract;

import dev.dwp.domain.base.Name;
import dev.dwp.domain.json.Field;

/** The id of an acceptance criterion. */
public final class CriterionId extends Name {
    public CriterionId(String text) {
        super(text, isWords(text, "AC-", '-'), "a criterion id such as AC-dates-iso");
    }

    public static CriterionId read(Field field) {
        return field.as(CriterionId::new);
    }
}
