package dev.dwp.adapters.fs.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Cuts a stream into lines, in place in one buffer. */
public final class LineSplitter {
    /** A longer line is given without its beginning, as a broken row. */
    private static final int MOST_BYTES = 32 << 20;

    private static final long ONES = 0x0101010101010101L;
    private static final long NEWLINES = ONES * '\n';
    private static final long HIGH_BITS = ONES << 7;

    private final InputStream in;
    private byte[] buffer = new byte[0];
    private ByteBuffer words = ByteBuffer.wrap(buffer);
    private int filled;
    private int start;
    private int end;
    private int next;
    private boolean terminated;
    private long dropped;

    public LineSplitter(InputStream in) {
        this.in = in;
        grow(64 << 10);
    }

    /** Moves to the next line; false at the end of the stream. */
    public boolean advance() throws IOException {
        start = next;
        int newline = newline(start);
        while (newline < 0) {
            int searched = makeRoom();
            int count = in.read(buffer, filled, buffer.length - filled);
            if (count < 0) {
                break;
            }
            filled += count;
            newline = newline(searched);
        }
        terminated = newline >= 0;
        end = terminated ? newline : filled;
        next = terminated ? end + 1 : end;
        return next > start;
    }

    public byte[] buffer() {
        return buffer;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** False for a last line that may still be being written. */
    public boolean isTerminated() {
        return terminated;
    }

    /** How much of the stream lies before the next line. */
    public long consumed() {
        return dropped + next;
    }

    /** Returns where new bytes will go. */
    private int makeRoom() {
        System.arraycopy(buffer, start, buffer, 0, filled - start);
        dropped += start;
        filled -= start;
        start = 0;
        if (filled == MOST_BYTES) {
            dropped += filled - 1;
            buffer[0] = '?';
            filled = 1;
        } else if (filled == buffer.length) {
            grow(2 * filled);
        }
        return filled;
    }

    private void grow(int size) {
        buffer = Arrays.copyOf(buffer, size);
        words = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Tests eight bytes at a time: this loop sees every byte of every log. */
    private int newline(int from) {
        int at = from;
        for (; at + Long.BYTES <= filled; at += Long.BYTES) {
            long word = words.getLong(at) ^ NEWLINES;
            long zeros = (word - ONES) & ~word & HIGH_BITS;
            if (zeros != 0) {
                return at + Long.numberOfTrailingZeros(zeros) / Byte.SIZE;
            }
        }
        for (; at < filled; at++) {
            if (buffer[at] == '\n') {
                return at;
            }
        }
        return -1;
    }
}
