package dev.dwp.adapters.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.abilities.Probe;
import dev.dwp.domain.abilities.Sighting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessAddonDetectorTest {
    @TempDir
    Path root;

    @TempDir
    Path home;

    private Duration timeout = Duration.ofSeconds(30);

    @Test
    void saysWhyAnAddonIsAbsent() throws IOException {
        program(home, "bad", "exit 3");
        Probe path = new Probe(List.of(), List.of("~/DESIGN.md"), List.of(), Optional.empty());

        assertThat(detect(command("bad"), command("missing"), path))
                .containsExactly(
                        new Sighting.Absent("`bad` exited 3"),
                        new Sighting.Absent("missing is not on PATH"),
                        new Sighting.Absent("there is no ~/DESIGN.md"));
    }

    @Test
    void keepsOnlyTheStartOfALongOutput() throws IOException {
        program(home, "chatty", "head -c 3000000 /dev/zero");

        assertThat(((Sighting.Present) detect(command("chatty")).get(0))
                        .report()
                        .length())
                .isEqualTo(1 << 20);
    }

    @Test
    void givesUpAndLeavesNoChild() throws Exception {
        program(home, "slow", "(sleep 60 & echo $! >child); sleep 60");
        timeout = Duration.ofSeconds(1);

        assertThat(detect(command("slow"))).containsExactly(new Sighting.Absent("`slow` gave no answer in 1 s"));
        Processes.awaitEnd(Files.readString(root.resolve("child")).strip());
    }

    private List<Sighting> detect(Probe... probes) {
        Map<String, String> environment = Map.of("PATH", ".::" + home + ":/usr/bin:/bin");
        return new ProcessAddonDetector(root, Optional.of(home), environment, timeout).detect(List.of(probes));
    }

    private static Probe command(String... words) {
        return new Probe(List.of(words), List.of(), List.of(), Optional.empty());
    }

    private static void program(Path folder, String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }
}
