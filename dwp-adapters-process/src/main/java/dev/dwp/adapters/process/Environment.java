package dev.dwp.adapters.process;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The variables that a program is started with, in place of the JVM's own. */
record Environment(Map<String, String> variables) {
    String searchPath() {
        return variables.getOrDefault("PATH", "");
    }

    /** A program on this {@code PATH}. Relative entries are skipped: they would let a repository supply it. */
    Optional<Path> find(String program) {
        return find(program, searchPath());
    }

    static Optional<Path> find(String program, String searchPath) {
        for (String entry : searchPath.split(":")) {
            File file = new File(entry, program);
            if (entry.startsWith("/") && file.isFile() && file.canExecute()) {
                return Optional.of(file.toPath());
            }
        }
        return Optional.empty();
    }

    /** Without the relative entries of {@code PATH}, so that a script's interpreter is not found through one either. */
    Environment withAbsoluteSearchPath() {
        Map<String, String> changed = new HashMap<>(variables);
        changed.put(
                "PATH",
                Stream.of(searchPath().split(":"))
                        .filter(entry -> entry.startsWith("/"))
                        .collect(Collectors.joining(":")));
        return new Environment(changed);
    }

    ProcessBuilder process(List<String> words, Path folder) {
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(variables);
        return builder;
    }
}
