package dev.dwp.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.conformance.program.Answer;
import dev.dwp.conformance.program.Processes;
import dev.dwp.conformance.program.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two built jars, away from the checkout. Each call starts a JVM, so this runs a few cases. */
class RunnableJarIT {
    private static final Path JAR = Path.of("target/dwp-conformance.jar");

    /** Cases that need git, a fake program, a race, and a file name that a JVM without a locale cannot spell. */
    private static final List<String> SLICE = List.of(
            "GATE-1/a-failure", "ADD-1/agentkit", "SETL-1/both-ways-at-once", "SURF-2/any-file-name", "HOLD-3/a-task");

    @Test
    void checksDwpFromAnyFolder(@TempDir Path folder) throws Exception {
        Files.copy(JAR, folder.resolve("suite.jar"));
        Files.copy(Path.of("../dwp-cli/target/dwp.jar"), folder.resolve("dwp.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String dwp = ShellWords.join(List.of(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "dwp.jar"));

        Answer run = Processes.run(
                List.of(java, "-jar", "suite.jar", "--command", dwp, "--only", String.join(",", SLICE)),
                folder,
                Map.of("PATH", System.getenv("PATH")),
                Duration.ofMinutes(5));

        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        assertThat(run.out().lines())
                .filteredOn(line -> line.startsWith("  part"))
                .hasSameSizeAs(SLICE);
    }

    @Test
    void holdsNoImplementationAndNoJUnit() throws IOException {
        try (JarFile jar = new JarFile(JAR.toFile())) {
            assertThat(jar.stream().map(JarEntry::getName))
                    .filteredOn(name -> name.endsWith(".class"))
                    .allMatch(name -> name.matches(
                            "(META-INF/versions/\\d+/)?(com/fasterxml|picocli|dev/dwp/conformance/(?!adapters)).*"));
        }
    }
}
