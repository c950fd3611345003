package dev.dwp.adapters.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real git repository that no settings of the machine reach. */
record ScratchRepository(Path top) {
    static final Map<String, String> ENVIRONMENT = Map.of("PATH", System.getenv("PATH"), "GIT_CONFIG_NOSYSTEM", "1");

    Path write(String path, String content) throws IOException {
        Path file = top.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    String git(String... arguments) {
        return new GitProgram(top, ENVIRONMENT).output(arguments);
    }

    String commit() {
        git("init", "-q");
        git("add", "-A");
        git("-c", "user.name=dev", "-c", "user.email=dev@example.com", "commit", "-q", "--allow-empty", "-m", "work");
        return git("rev-parse", "HEAD").strip();
    }

    Git at(String root) {
        return new Git(top.resolve(root), List.of(".dwp"), ENVIRONMENT);
    }
}
