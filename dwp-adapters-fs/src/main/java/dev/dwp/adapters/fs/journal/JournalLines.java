package dev.dwp.adapters.fs.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dwp.adapters.fs.io.Checksum;
import dev.dwp.adapters.fs.io.LineSplitter;
import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.adapters.fs.json.MalformedJson;
import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Steps through the lines of a journal. A blank one has no JSON; a byte order mark and CR are white space. */
final class JournalLines {
    static final int MAX_LINE_BYTES = 4 << 20;

    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    private final LineSplitter lines;
    private final long startOffset;
    private long offset;
    private long number;

    /** For a stream that begins {@code offset} bytes and {@code linesBefore} lines into its file. */
    JournalLines(InputStream in, long offset, long linesBefore) {
        this.lines = new LineSplitter(in);
        this.startOffset = offset;
        this.number = linesBefore;
    }

    boolean advance() throws IOException {
        offset = endOffset();
        number++;
        return lines.advance();
    }

    /** From 1. */
    long number() {
        return number;
    }

    long offset() {
        return offset;
    }

    long endOffset() {
        return startOffset + lines.consumed();
    }

    boolean isTerminated() {
        return lines.isTerminated();
    }

    boolean isBlank() {
        byte[] buffer = lines.buffer();
        int at = lines.start();
        if (lines.end() - at >= 3
                && buffer[at] == BYTE_ORDER_MARK[0]
                && Arrays.equals(buffer, at, at + 3, BYTE_ORDER_MARK, 0, 3)) {
            at += 3;
        }
        while (at < lines.end() && (buffer[at] == ' ' || buffer[at] == '\t' || buffer[at] == '\r')) {
            at++;
        }
        return at == lines.end();
    }

    /** The line's JSON. One past a limit is refused outright, so that it is never mistaken for a torn one. */
    Json parse() throws MalformedJson {
        if (endOffset() - offset > MAX_LINE_BYTES + 1) {
            throw new DwpException("the line is longer than the limit of 4 MiB");
        }
        try {
            return JsonReader.parse(lines.buffer(), lines.start(), lines.end() - lines.start());
        } catch (MalformedJson e) {
            if (e.isPastLimit()) {
                throw new DwpException(String.valueOf(e.getMessage()), e);
            } else if (new String(bytes(), UTF_8).contains("}\r{")) {
                // A whole journal with such line ends is one last line, and would all be set aside as torn.
                throw new DwpException("its events are separated by CR alone, not by newlines", e);
            }
            throw e;
        }
    }

    void addTo(Checksum checksum) {
        checksum.add(lines.buffer(), lines.start(), lines.end() - lines.start() + (isTerminated() ? 1 : 0));
    }

    /** The line without its newline. */
    byte[] bytes() {
        return Arrays.copyOfRange(lines.buffer(), lines.start(), lines.end());
    }
}
