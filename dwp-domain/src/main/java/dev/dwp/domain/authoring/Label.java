package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Text;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a bullet may begin with. */
enum Label {
    BUDGET("Budget"),
    NEVER("Never"),
    INVARIANT("Invariant"),
    TOUCHES("Touches"),
    AFTER("After"),
    CHECK("Check"),
    REGRESSION("Regression"),
    SIGN_OFF("Sign-off");

    private final String text;

    Label(String text) {
        this.text = text;
    }

    /** In any letter case, with or without a hyphen or a plural's "s". */
    static Optional<Label> of(String typed) {
        return Stream.of(values())
                .filter(label -> key(typed).matches(key(label.text) + "s?"))
                .findFirst();
    }

    /** The labels of a task, or those of the whole plan. */
    static String list(boolean ofTask) {
        return Text.join(
                ", ",
                Stream.of(values()).filter(label -> label.isOfTask() == ofTask).toList());
    }

    boolean isOfTask() {
        return compareTo(TOUCHES) >= 0;
    }

    @Override
    public String toString() {
        return text;
    }

    private static String key(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[\\s\\p{Pd}]", "");
    }
}
