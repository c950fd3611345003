package dev.dwp.domain.meter;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One file that a host writes.
 *
 * @param queries for a database, what selects its rows
 * @param folder where its requests were made, if the rows do not say
 */
public record Log(Path file, Format format, List<String> queries, Optional<String> folder) {
    /** How a file is cut into rows. */
    public enum Format {
        LINES,
        ZSTD_LINES,
        DOCUMENT,
        SQLITE
    }

    /** A JSON object on each line. */
    public static Log lines(Path file) {
        return new Log(file, Format.LINES, List.of(), Optional.empty());
    }

    /** The same, compressed with Zstandard. */
    public static Log zstdLines(Path file) {
        return new Log(file, Format.ZSTD_LINES, List.of(), Optional.empty());
    }

    /** One JSON object, which is the only row. */
    public static Log document(Path file) {
        return new Log(file, Format.DOCUMENT, List.of(), Optional.empty());
    }

    /**
     * A SQLite database. Each query takes a time in epoch milliseconds and selects the rows that changed since, with
     * the time of that change as {@code changed}. Columns become members; one whose name ends in {@code _json} is
     * parsed. A query that does not fit the database's tables is left out, so there can be one for each release.
     */
    public static Log sqlite(Path file, List<String> queries) {
        return new Log(file, Format.SQLITE, List.copyOf(queries), Optional.empty());
    }

    public Log madeIn(String folder) {
        return new Log(file, format, queries, Optional.of(folder));
    }
}
