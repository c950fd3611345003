package dev.dwp.cli.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.adapters.fs.config.JsonConfigStore;
import dev.dwp.adapters.fs.io.Disk;
import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.cli.Sandbox;
import dev.dwp.cli.frame.Exit;
import dev.dwp.domain.abilities.Ability;
import dev.dwp.domain.config.WriteRefused;
import dev.dwp.ports.config.ChangeConfiguration;
import dev.dwp.ports.config.ReadConfiguration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigVerbsTest {
    private static final String FILE = ".dwp/config.json";

    private Sandbox sandbox;

    @BeforeEach
    void setUp(@TempDir Path base) {
        sandbox = new Sandbox(base);
        sandbox.commit();
    }

    @Test
    void aWriteKeepsOrderValuesLinkAndMode() throws IOException {
        Path real = sandbox.write("../dotfiles/dwp.json", "\uFEFF{\"z\": [1.50, \"é\"],\r\n\"addons\": {}, \"a\": 1}");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(
                Files.createDirectory(sandbox.root.resolve(".dwp")).resolve("config.json"), real);

        sandbox.ok("config", "enable", "vim", "--note", "mine");

        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
        assertThat(sandbox.read(FILE))
                .isEqualToIgnoringWhitespace(
                        "{\"z\": [1.50, \"é\"], \"addons\": {\"vim\": {\"enabled\": true, \"note\": \"mine\"}}, \"a\": 1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{oops", "", "[]", "{\"addons\": 1}"})
    void aBrokenFileWarnsOnceAndIsNeverOverwritten(String content) {
        Path file = sandbox.write(FILE, content);

        assertThat(sandbox.ok("config", "show").warnings())
                .singleElement()
                .asString()
                .contains(file.toString());
        assertThat(sandbox.run("config", "enable", "vim").code()).isEqualTo(Exit.USAGE);
        sandbox.ok("init");
        assertThat(sandbox.read(FILE)).isEqualTo(content);
    }

    @Test
    void aFolderOrABrokenLinkInItsPlaceIsNotSilent() throws IOException {
        Files.createDirectories(sandbox.root.resolve(FILE));
        Files.createSymbolicLink(
                Files.createDirectory(sandbox.home.resolve(".dwp")).resolve("config.json"), Path.of("gone"));

        assertThat(sandbox.ok("config", "enabled").warnings()).hasSize(2);
        assertThat(sandbox.run("config", "enable", "vim", "--user").code()).isEqualTo(Exit.USAGE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "enable teleport",
                "enable vim --version 1",
                "host flight true",
                "host subagents yes",
                "benchmark x true"
            })
    void aRefusedWriteLeavesNothingBehind(String words) {
        assertThat(sandbox.run(("config " + words).split(" ")).code()).isEqualTo(Exit.USAGE);
        assertThat(sandbox.root.resolve(".dwp")).doesNotExist();
    }

    @Test
    void writersSideBySideLoseNothing() throws Exception {
        String keys = sandbox.ok("config", "keys").out();
        ExecutorService pool = Executors.newFixedThreadPool(8);
        List<Callable<Sandbox.Result>> writers = keys.lines()
                .<Callable<Sandbox.Result>>map(key -> () -> sandbox.ok("config", "enable", key))
                .toList();
        for (Future<Sandbox.Result> writer : pool.invokeAll(writers)) {
            assertThat(writer.get().err()).isEmpty();
        }
        pool.shutdown();

        assertThat(keys.lines().toList()).hasSize(8).isSorted();
        assertThat(sandbox.ok("config", "enabled").out()).isEqualTo(keys);
    }

    @Test
    void saysWhenTheOtherFileOverridesAChange() {
        sandbox.ok("config", "host", "subagents", "false", "--user");
        sandbox.ok("config", "disable", "vim");

        assertThat(sandbox.ok("config", "host", "subagents", "true").warnings()).hasSize(1);
        assertThat(sandbox.ok("config", "enable", "vim", "--user").warnings()).hasSize(1);
        assertThat(sandbox.ok("config", "benchmark", "learnings", "true").warnings())
                .hasSize(1);
        assertThat(sandbox.ok("config", "benchmark", "enabled", "true").warnings())
                .isEmpty();
        assertThat(sandbox.ok("config", "show", "--format", "text").out())
                .containsPattern("subagents +no +user file")
                .containsPattern("learnings +yes +repository file");
    }

    @Test
    void aToolCannotConsentToTelemetry() {
        ChangeConfiguration change = new ChangeConfiguration(
                new JsonConfigStore(sandbox.root, new DurableFiles(new Disk())),
                new ReadConfiguration(Optional.empty(), Optional.empty(), warning -> {}),
                warning -> {});

        assertThatThrownBy(() -> change.declareHost(Map.of(Ability.TELEMETRY, true)))
                .isInstanceOf(WriteRefused.class);
        assertThat(change.declareHost(Map.of(Ability.STOP_AGENT, true))).isTrue();
        assertThat(sandbox.read(FILE)).contains("stop_agent").doesNotContain("telemetry");
    }

    @Test
    void backfillRecordsOnlyUnnamedAddonsInTheRepository() {
        sandbox.write("DESIGN.md", "");
        sandbox.write(".agents/commands/lib-upgrade.md", "");
        sandbox.write("../home/.config/nvim/addon/surface.json", "{\"interface\": 1}");
        sandbox.ok("config", "disable", "dependency-upgrade");

        assertThat(sandbox.ok("config", "backfill").json().get("found").texts()).containsExactly("design-system");
        assertThat(sandbox.ok("config", "enabled").out()).isEmpty();
        sandbox.ok("config", "backfill", "--write");
        assertThat(sandbox.ok("config", "enabled").out()).isEqualTo("design-system\n");
    }

    @Test
    void initTracksTheConfigurationAloneAndIsSafeToRepeat() {
        sandbox.write(".gitignore", "target/\n.dwp/\n");
        sandbox.write(".dwp/plans/PLAN_001_a/README.md", "");

        assertThat(sandbox.ok("init").err()).isEmpty();
        assertThat(sandbox.ok("init", "--format", "text").out()).doesNotContain("added", "created");
        assertThat(sandbox.read(FILE)).isEqualTo("{}\n");
        assertThat(sandbox.git("status", "--porcelain", "-uall")).isEqualTo("?? .dwp/config.json\n?? .gitignore\n");
    }

    @Test
    void initNamesAnotherRuleThatHidesTheConfiguration() {
        sandbox.write(".gitignore", ".*\n");

        assertThat(sandbox.ok("init").warnings()).singleElement().asString().contains(".gitignore:1:.*");
    }

    @Test
    void initRefusesTheHomeFolder() {
        assertThat(sandbox.run("init", "--repo", sandbox.home.toString()).code())
                .isEqualTo(Exit.NO);
        assertThat(sandbox.home).isEmptyDirectory();
    }
}
