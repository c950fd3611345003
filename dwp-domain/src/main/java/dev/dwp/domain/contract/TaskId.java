package dev.dwp.domain.contract;

import dev.dwp.domain.base.Name;
import dev.dwp.domain.json.Field;

/** The id of a task. */
public final class TaskId extends Name {
    public TaskId(String text) {
        super(text, isWords(text, "T-", '-'), "a task id such as T-fix-dates");
    }

    public static TaskId read(Field field) {
        return field.as(TaskId::new);
    }
}
