package dev.dwp.domain.meter;

import dev.dwp.domain.base.DwpException;

/**
 * Token counts. The first four are disjoint, and reasoning is output.
 *
 * @param hourWrite the part of {@code cacheWrite} that is kept for an hour, which has its own price
 */
public record Tokens(long input, long output, long cacheRead, long cacheWrite, long hourWrite) {
    public static final Tokens NONE = of(0, 0, 0, 0);

    public Tokens {
        if ((input | output | cacheRead | hourWrite) < 0 || hourWrite > cacheWrite) {
            throw new DwpException("token counts must not be negative, and a part not more than its whole");
        }
    }

    public static Tokens of(long input, long output, long cacheRead, long cacheWrite) {
        return new Tokens(input, output, cacheRead, cacheWrite, 0);
    }

    public long total() {
        return input + output + cacheRead + cacheWrite;
    }

    public Tokens plus(Tokens other) {
        return combine(other, 1);
    }

    public Tokens minus(Tokens other) {
        return combine(other, -1);
    }

    private Tokens combine(Tokens other, int sign) {
        return new Tokens(
                input + sign * other.input,
                output + sign * other.output,
                cacheRead + sign * other.cacheRead,
                cacheWrite + sign * other.cacheWrite,
                hourWrite + sign * other.hourWrite);
    }
}
