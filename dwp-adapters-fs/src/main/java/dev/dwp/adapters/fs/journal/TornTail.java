package dev.dwp.adapters.fs.journal;

import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.adapters.fs.io.FileFailure;
import dev.dwp.domain.base.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A live journal whose last line was cut short, as its whole part and the rest. */
final class TornTail {
    private final Path journal;
    private final byte[] whole;
    private final byte[] torn;

    TornTail(JournalFile live) {
        this.journal = live.path();
        try (InputStream in = Files.newInputStream(journal)) {
            this.whole = in.readNBytes(Math.toIntExact(live.length()));
            this.torn = in.readAllBytes();
        } catch (IOException e) {
            throw new FileFailure("read", journal, e);
        }
    }

    String savedName() {
        return "journal.torn-" + whole.length + "-" + Digest.of(torn).brief();
    }

    /** One rename both drops the torn bytes and records that, so a crash cannot leave one without the other. */
    void replaceWith(byte[] lines, DurableFiles files) {
        files.replace(journal.resolveSibling(savedName()), torn);
        files.replace(
                journal,
                ByteBuffer.allocate(whole.length + lines.length)
                        .put(whole)
                        .put(lines)
                        .array());
    }
}
