package dev.dwp.cli.completion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dwp.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each script in its shell. In zsh, the functions that would draw the offers print them. */
class CompletionVerbTest {
    private static final Map<String, String> DRIVERS = Map.of(
            "bash", """
            . "$1"; shift; COMP_WORDS=(dwp "$@"); COMP_CWORD=$#
            _dwp; printf '%s\\n' "${COMPREPLY[@]}"
            """,
            "zsh", """
            compdef() { :; }; _message() { :; }
            compadd() { shift; print -l -- ${(M)@:#$PREFIX*}; }
            _describe() { compadd -- ${${(P)2}%%:*}; }
            _files() { compadd -- *; }
            . "$1"; shift; words=(dwp "$@"); CURRENT=$#words; PREFIX=$words[-1]
            _dwp
            """);

    private Sandbox box;

    @BeforeEach
    void open(@TempDir Path base) {
        box = new Sandbox(base);
        box.write(".dwp/plans/PLAN_001_order_export/README.md", "");
        box.write(".dwp/plans/$(touch ran)/README.md", "");
        box.write("my draft.json", "");
    }

    private List<String> offers(String shell, String line) throws IOException, InterruptedException {
        Path script =
                box.write(box.home + "/script", box.ok("completion", shell).out());
        List<String> command = new ArrayList<>(List.of(shell, "-c", DRIVERS.get(shell), shell, script.toString()));
        command.addAll(List.of(line.split(" ", -1)));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(box.root.toFile()).redirectErrorStream(true);
        builder.environment().putAll(box.environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output.lines().filter(offer -> !offer.isEmpty()).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bash", "zsh"})
    void completesVerbsOptionsAndTheirValues(String shell) throws IOException, InterruptedException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(":"))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, shell))),
                shell + " is not installed");

        assertThat(offers(shell, "sta")).containsExactlyInAnyOrder("start", "status");
        assertThat(offers(shell, "config en")).containsExactlyInAnyOrder("enable", "enabled");
        assertThat(offers(shell, "--plan start gate --c")).containsExactly("--criterion");
        assertThat(offers(shell, "budget set tokens 3M --r")).containsExactly("--reason");
        assertThat(offers(shell, "status --format ")).containsExactlyInAnyOrder("json", "text", "html");
        assertThat(offers(shell, "status --plan ")).containsExactly("PLAN_001_order_export");
        assertThat(offers(shell, "gate --task ")).isEmpty();
        assertThat(offers(shell, "materialize --contract my")).containsExactly("my draft.json");
        assertThat(offers(shell, "compute-id my")).containsExactly("my draft.json");
        assertThat(box.root.resolve("ran")).doesNotExist();
    }

    @Test
    void refusesAnotherShell() {
        assertThat(box.run("completion", "fish").err()).contains("bash, zsh");
    }
}
