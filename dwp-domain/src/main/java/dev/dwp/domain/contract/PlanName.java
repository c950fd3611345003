package dev.dwp.domain.contract;

import dev.dwp.domain.base.Name;
import dev.dwp.domain.json.Field;
import java.util.OptionalLong;

/** A plan's name, which is also its folder's: an optional number, then two to five words. */
public final class PlanName extends Name {
    private static final String PREFIX = "PLAN_";

    public PlanName(String text) {
        super(text, isWellFormed(text), "a plan name such as PLAN_001_order_export (two to five lower-case words)");
    }

    public static PlanName read(Field field) {
        return field.as(PlanName::new);
    }

    /** The number in the name of a plan folder, such as 7 for PLAN_007_order_export. */
    public static OptionalLong numberIn(String name) {
        int end = PREFIX.length();
        while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
            end++;
        }
        int digits = end - PREFIX.length();
        return digits >= 3 && digits <= 18 && name.startsWith("_", end)
                ? OptionalLong.of(Long.parseLong(name.substring(PREFIX.length(), end)))
                : OptionalLong.empty();
    }

    private static boolean isWellFormed(String text) {
        int words = text.split("_").length - 1;
        return isWords(text, PREFIX, '_')
                && words >= 2
                && words <= (numberIn(text).isPresent() ? 6 : 5);
    }
}
