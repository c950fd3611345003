package dev.dwp.domain.base;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * An RFC 3339 time, kept as written and compared as an instant. It is read by position because every journal line
 * has one, and {@code DateTimeFormatter} is both slow to load and lenient where RFC 3339 is not.
 */
public record Timestamp(String text, Instant instant) {
    private static final String SHAPE = "0000-00-00T00:00:00";
    private static final String OFFSET_SHAPE = "00:00";

    /** The form that records are written in: whole seconds, UTC. */
    public static Timestamp of(Instant instant) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(instant.getEpochSecond(), 0, ZoneOffset.UTC);
        // LocalDateTime leaves out seconds that are zero.
        return parse(time + (time.getSecond() == 0 ? ":00Z" : "Z"));
    }

    public static Timestamp parse(String text) {
        try {
            return new Timestamp(text, instantOf(text));
        } catch (DateTimeException | IndexOutOfBoundsException e) {
            throw new DwpException(Text.quote(text) + " is not an RFC 3339 time such as 2026-09-01T09:00:00Z", e);
        }
    }

    public boolean isAfter(Timestamp other) {
        return instant.isAfter(other.instant);
    }

    @Override
    public String toString() {
        return text;
    }

    private static Instant instantOf(String text) {
        requireShape(text, 0, SHAPE);
        int at = SHAPE.length();
        long nanos = 0;
        if (text.charAt(at) == '.') {
            requireShape(text, ++at, "0");
            for (long weight = 100_000_000; isDigit(text.charAt(at)); weight /= 10) {
                nanos += weight * (text.charAt(at++) - '0');
            }
        }
        long day = LocalDate.of(pair(text, 0, 99) * 100 + pair(text, 2, 99), pair(text, 5, 12), pair(text, 8, 31))
                .toEpochDay();
        long second = pair(text, 11, 23) * 3600L + pair(text, 14, 59) * 60L + pair(text, 17, 60);
        return Instant.ofEpochSecond(day * 86_400 + second - offsetSeconds(text, at), nanos);
    }

    private static long offsetSeconds(String text, int at) {
        char mark = text.charAt(at);
        if ((mark == 'Z' || mark == 'z') && at + 1 == text.length()) {
            return 0;
        }
        if ((mark != '+' && mark != '-') || at + 1 + OFFSET_SHAPE.length() != text.length()) {
            throw new DateTimeException("no offset");
        }
        requireShape(text, at + 1, OFFSET_SHAPE);
        long seconds = pair(text, at + 1, 23) * 3600L + pair(text, at + 4, 59) * 60L;
        return mark == '-' ? -seconds : seconds;
    }

    private static void requireShape(String text, int from, String shape) {
        for (int i = 0; i < shape.length(); i++) {
            char c = text.charAt(from + i);
            char wanted = shape.charAt(i);
            if (wanted == '0' ? !isDigit(c) : c != wanted && !(c == 't' && wanted == 'T')) {
                throw new DateTimeException("unexpected character");
            }
        }
    }

    private static int pair(String text, int at, int most) {
        int value = (text.charAt(at) - '0') * 10 + text.charAt(at + 1) - '0';
        if (value > most) {
            throw new DateTimeException("out of range");
        }
        return value;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
