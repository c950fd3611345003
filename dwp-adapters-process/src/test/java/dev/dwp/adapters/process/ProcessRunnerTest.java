package dev.dwp.adapters.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.contains;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import dev.dwp.domain.base.Diagnostics;
import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.process.Command;
import dev.dwp.domain.process.CommandRunner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessRunnerTest {
    private static final Duration AMPLE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
    private final Diagnostics diagnostics = mock(Diagnostics.class);
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @Test
    void givesTheExitCodeAndBothOutputsWithNoInput() {
        assertThat(shell("cat; echo out; echo err >&2; exit 3", AMPLE)).isEqualTo(3);
        assertThat(printed()).isEqualTo("out\nerr\n");
    }

    @Test
    void losesNothingOfALargeOutput() {
        assertThat(shell("head -c 3000000 /dev/zero", AMPLE)).isZero();
        assertThat(output.size()).isEqualTo(3_000_000);
    }

    @Test
    void passesArgumentsThatNoShellSees() {
        argv("printf", "%s|", "$HOME", "a b", "*", "é");
        assertThat(printed()).isEqualTo("$HOME|a b|*|é|");
    }

    @Test
    void givesTheCallersEnvironmentAndNotItsOwn() throws IOException {
        Path startUp = Files.writeString(folder.resolve("start-up"), "echo sourced");
        environment.putAll(Map.of("BASH_ENV", startUp.toString(), "job", "mine"));
        argv("env");
        assertThat(printed().lines().filter(line -> !line.matches("(PWD|OLDPWD|SHLVL|_)=.*")))
                .containsExactlyInAnyOrder("PATH=" + environment.get("PATH"), "BASH_ENV=" + startUp, "job=mine");
    }

    @Test
    void findsAProgramOnTheCallersPathOrSaysWhyItCannotRun() throws IOException {
        Path tool = Files.writeString(folder.resolve("tool"), "#!/bin/sh\nexit 7\n");
        environment.put("PATH", folder.toString());
        assertThat(argv("git")).isEqualTo(CommandRunner.NOT_FOUND);
        assertThat(argv("./tool")).isEqualTo(CommandRunner.CANNOT_EXECUTE);
        assertThat(printed()).contains("git: not found", "tool: Permission denied");
        assertThat(tool.toFile().setExecutable(true)).isTrue();
        assertThat(argv("tool")).isEqualTo(7);
    }

    @Test
    void aTimeoutEndsOrphansStubbornChildrenAndOtherGroups() throws Exception {
        String line = "(sleep 60 & echo $!); (trap '' TERM; exec sleep 60) & echo $!;"
                + " bash -c 'set -m; sleep 60 & echo $!; wait'";
        assertThat(shell(line, Duration.ofSeconds(1))).isEqualTo(CommandRunner.TIMED_OUT);
        for (String pid : printed().lines().filter(word -> word.matches("\\d+")).toList()) {
            Processes.awaitEnd(pid);
        }
        verify(diagnostics, atLeastOnce()).progress(contains("still running"));
    }

    @Test
    void aBackgroundChildNeitherHoldsUpTheRunNorOutlivesIt() throws Exception {
        assertThat(shell("sleep 600 & echo $!", AMPLE)).isZero();
        Processes.awaitEnd(printed().strip());
    }

    @Test
    void aLogThatCannotBeWrittenIsAnError() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ProcessRunner runner = new ProcessRunner(environment, diagnostics);
        assertThatThrownBy(() -> runner.run(new Command.ShellLine("yes"), folder, AMPLE, closed))
                .isInstanceOf(DwpException.class)
                .hasMessageContaining("keep its output");
    }

    private int shell(String line, Duration timeout) {
        return new ProcessRunner(environment, diagnostics, Duration.ofMillis(300))
                .run(new Command.ShellLine(line), folder, timeout, output);
    }

    private int argv(String... words) {
        return new ProcessRunner(environment, diagnostics).run(new Command.Argv(List.of(words)), folder, AMPLE, output);
    }

    private String printed() {
        return output.toString(UTF_8);
    }
}
