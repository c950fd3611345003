package dev.dwp.adapters.fs.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.adapters.fs.io.FileFailure;
import dev.dwp.adapters.fs.repository.PlanFolder;
import dev.dwp.domain.process.Command;
import dev.dwp.domain.storage.PlanFiles;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A log under {@code gates/}, hidden while its command runs. */
final class GateLogFile implements PlanFiles.GateLog {
    private static final int MOST_SLUG_CHARACTERS = 48;

    private final Path running;
    private final String pointerPrefix;
    private final DurableFiles files;
    private final OutputStream output;

    GateLogFile(Path folder, String pointerPrefix, Command command, DurableFiles files) {
        this.running = folder.resolve(".running-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        this.pointerPrefix = pointerPrefix;
        this.files = files;
        // Ctrl-C ends the JVM without closing this log.
        running.toFile().deleteOnExit();
        try {
            files.disk().create(running, ("$ " + command.text() + "\n").getBytes(UTF_8));
            this.output = new FileOutputStream(running.toFile(), true);
        } catch (IOException e) {
            files.delete(running);
            throw new FileFailure("write", running, e);
        }
    }

    @Override
    public OutputStream output() {
        return output;
    }

    @Override
    public void finish(int exitCode) {
        files.append(running, ("\n--- exit " + exitCode + " ---\n").getBytes(UTF_8));
    }

    @Override
    public String keep(long seq, String label) {
        String name = PlanFolder.padded(seq, 3) + "-" + slug(label) + ".log";
        files.rename(running, running.resolveSibling(name));
        return pointerPrefix + name;
    }

    @Override
    public void close() {
        try {
            output.close();
            Files.deleteIfExists(running);
        } catch (IOException e) {
            throw new FileFailure("remove", running, e);
        }
    }

    private static String slug(String label) {
        StringBuilder slug = new StringBuilder();
        boolean gap = false;
        for (int i = 0; i < label.length() && slug.length() < MOST_SLUG_CHARACTERS; i++) {
            char c = label.charAt(i);
            boolean plain = c < 128 && (Character.isLetterOrDigit(c) || c == '.' || c == '_');
            if (plain) {
                slug.append(gap && !slug.isEmpty() ? "-" : "").append(c);
            }
            gap = !plain;
        }
        return slug.isEmpty() ? "gate" : slug.toString();
    }
}
