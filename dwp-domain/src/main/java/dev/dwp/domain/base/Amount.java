package dev.dwp.domain.base;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A quantity of some unit: a decimal, never binary floating point. It keeps the scale that it was written with. */
public record Amount(BigDecimal value) implements Comparable<Amount> {
    public static final Amount ZERO = of(0);

    public static Amount of(long value) {
        return new Amount(BigDecimal.valueOf(value));
    }

    /** A computed value, without the trailing zeros of its arithmetic. */
    public static Amount trimmed(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        return new Amount(stripped.scale() < 0 ? stripped.setScale(0) : stripped);
    }

    /** A number as a person types it: 25, 2.5M, 500k or 2,000,000. What could be read two ways is refused. */
    public static Amount parseTyped(String typed) {
        Matcher number = Pattern.compile(
                        "(?i)\\$?((?:[1-9]\\d{0,2}(?:[,_]\\d{3})+|\\d{1,18})(?:\\.\\d{1,12})?) ?([kmb]?)")
                .matcher(typed.strip());
        if (!number.matches()) {
            throw new DwpException(Text.quote(typed) + " is not a number such as 25, 2.5M or 2,000,000");
        }
        int thousands = " kmb".indexOf(number.group(2).toLowerCase(Locale.ROOT));
        return trimmed(new BigDecimal(number.group(1).replaceAll("[,_]", "")).movePointRight(3 * thousands));
    }

    public Amount plus(Amount other) {
        return trimmed(value.add(other.value));
    }

    public Amount minus(Amount other) {
        return trimmed(value.subtract(other.value));
    }

    public boolean exceeds(Amount other) {
        return compareTo(other) > 0;
    }

    public boolean isZero() {
        return value.signum() == 0;
    }

    @Override
    public int compareTo(Amount other) {
        return value.compareTo(other.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Amount amount && compareTo(amount) == 0;
    }

    @Override
    public int hashCode() {
        return value.stripTrailingZeros().hashCode();
    }

    @Override
    public String toString() {
        return value.stripTrailingZeros().toPlainString();
    }
}
