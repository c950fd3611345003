package dev.dwp.domain.base;

import java.math.BigDecimal;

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
