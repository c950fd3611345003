package dev.dwp.domain.abilities;

import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import java.util.List;
import java.util.Optional;

/**
 * The read-only check for an addon: a command or some paths, never both. A path is relative to the repository, or
 * starts with {@code ~/}.
 *
 * @param command a program and its arguments; exit 0 means present
 * @param paths any one of them existing means present
 * @param legacyPaths all of them existing means that an older release is installed
 */
public record Probe(
        List<String> command, List<String> paths, List<String> legacyPaths, Optional<InterfaceSource> interfaceSource) {
    public static final String HOME = "~/";

    private static final int LONGEST_COMMAND = 200;

    static Probe read(Field field) {
        Fields fields = field.object();
        Probe probe = new Probe(
                fields.optional("command").map(Probe::words).orElse(List.of()),
                paths(fields, "paths"),
                paths(fields, "legacy_paths"),
                fields.optional("interface_from").map(InterfaceSource::read));
        if (probe.command.isEmpty() == probe.paths.isEmpty()) {
            throw field.invalid("must have either command or paths");
        }
        return fields.end(probe);
    }

    /** The part of this check that looks only at the repository's own files, if there is one. */
    public Optional<Probe> withinRepository() {
        List<String> own = paths.stream().filter(path -> !path.startsWith(HOME)).toList();
        return own.isEmpty() ? Optional.empty() : Optional.of(new Probe(List.of(), own, List.of(), Optional.empty()));
    }

    @Override
    public String toString() {
        return command.isEmpty() ? String.join(" or ", paths) : String.join(" ", command);
    }

    private static List<String> words(Field command) {
        String line = command.atMost(LONGEST_COMMAND)
                .matching("[A-Za-z0-9][A-Za-z0-9._/ -]*", "plain words that need no shell");
        return List.of(line.split(" +"));
    }

    private static List<String> paths(Fields fields, String name) {
        Optional<Field> list = fields.optional(name);
        return list.isEmpty() ? List.of() : list.get().notEmpty().unique().list(Probe::path);
    }

    private static String path(Field field) {
        return field.matching(
                "(?!(.*/)?\\.\\.(/|$))(~/)?[A-Za-z0-9._][A-Za-z0-9._/-]*", "a path inside the repository or ~/");
    }
}
