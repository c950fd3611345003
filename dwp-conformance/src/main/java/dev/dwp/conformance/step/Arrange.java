package dev.dwp.conformance.step;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dwp.conformance.data.Documents;
import dev.dwp.conformance.program.Answer;
import dev.dwp.conformance.program.Processes;
import dev.dwp.conformance.program.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Steps that put files in place. */
final class Arrange {
    private Arrange() {}

    record Use(List<String> use) implements Step {
        @Override
        public void perform(Scene scene) throws IOException, InterruptedException {
            scene.use(use);
        }

        @Override
        public Stream<String> verbs(Library library) {
            return library.verbsOf(use);
        }
    }

    record Write(Map<String, JsonNode> write) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            for (var file : write.entrySet()) {
                Files.writeString(scene.place(file.getKey()), content(scene, file.getValue()));
            }
        }
    }

    record Append(Map<String, JsonNode> append) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            for (var file : append.entrySet()) {
                Files.writeString(scene.place(file.getKey()), content(scene, file.getValue()), CREATE, APPEND);
            }
        }
    }

    record Remove(List<String> remove) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            for (String file : remove) {
                Files.delete(scene.path(file));
            }
        }
    }

    record Move(String move, String to) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            Files.move(scene.path(move), scene.place(to));
        }
    }

    record Link(Map<String, String> link) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            for (var each : link.entrySet()) {
                Files.createSymbolicLink(scene.place(each.getKey()), scene.path(each.getValue()));
            }
        }
    }

    /** Shell scripts at the front of {@code PATH}. */
    record FakeProgram(Map<String, String> program) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            for (var each : program.entrySet()) {
                Path file = scene.place("../bin/" + each.getKey());
                Files.writeString(file, "#!/bin/sh\n" + scene.expander().expand(each.getValue()) + "\n");
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
            }
        }
    }

    /** Saves files again with a byte order mark, CRLF and blank lines. */
    record SaveOnWindows(List<String> windows) implements Step {
        @Override
        public void perform(Scene scene) throws IOException {
            for (String file : windows) {
                Files.writeString(scene.path(file), "\uFEFF" + scene.read(file).replace("\n", "\r\n\r\n"));
            }
        }
    }

    /** Commits everything, making the git repository if need be. */
    record Commit(String commit) implements Step {
        @Override
        public void perform(Scene scene) throws IOException, InterruptedException {
            git(scene, "init --quiet --template=");
            git(scene, "add --all");
            git(scene, "-c user.name=suite -c user.email=suite@example.com commit --quiet -m '" + commit + "'");
        }

        private static void git(Scene scene, String arguments) throws IOException, InterruptedException {
            List<String> command = ShellWords.split("git " + arguments);
            Answer git = Processes.run(command, scene.path("."), scene.environment(), Duration.ofMinutes(1));
            if (git.exit() != 0) {
                throw new IOException("git " + arguments + " failed: " + git.err());
            }
        }
    }

    /** Text as it is; any other value as one line of JSON. */
    private static String content(Scene scene, JsonNode written) {
        JsonNode value = scene.expander().expand(written);
        return Documents.text(value) + (value.isTextual() ? "" : "\n");
    }
}
