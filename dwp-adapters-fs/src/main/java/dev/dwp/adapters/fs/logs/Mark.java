package dev.dwp.adapters.fs.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A text to look for in undecoded bytes, by Horspool's method, which steps over most of them. */
final class Mark {
    private final byte[] text;
    private final int[] steps = new int[256];

    Mark(String mark) {
        text = mark.getBytes(UTF_8);
        Arrays.fill(steps, text.length);
        for (int i = 0; i < text.length - 1; i++) {
            steps[text[i] & 0xff] = text.length - 1 - i;
        }
    }

    boolean isIn(byte[] buffer, int start, int end) {
        int last = text.length - 1;
        for (int at = start + last; at < end; at += steps[buffer[at] & 0xff]) {
            int matched = 0;
            while (buffer[at - matched] == text[last - matched]) {
                if (matched++ == last) {
                    return true;
                }
            }
        }
        return false;
    }
}
