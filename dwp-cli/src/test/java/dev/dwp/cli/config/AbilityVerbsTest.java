package dev.dwp.cli.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.cli.Sandbox;
import dev.dwp.cli.frame.Exit;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbilityVerbsTest {
    private Sandbox sandbox;

    @BeforeEach
    void setUp(@TempDir Path base) {
        sandbox = new Sandbox(base);
        sandbox.commit();
        sandbox.environment.put("PATH", sandbox.bin.toString());
        sandbox.program("ak", "echo '{\"interface\": 1}'");
    }

    @Test
    void everyBuiltInDescriptorFindsItsProduct() {
        sandbox.program("herdr-peers", "echo 'herdr-peers 1.2.2 (protocol 1)'");
        sandbox.program("dailybot", "");
        sandbox.program("dck", "echo '{\"interface\": 2}'");
        sandbox.write("../home/.config/nvim/addon/surface.json", "\uFEFF{\"interface\": 1}");
        sandbox.write(".agents/skills/ai-diff-reviewer/SKILL.md", "");
        sandbox.write(".agents/commands/lib-upgrade.md", "");
        sandbox.write("docs/DESIGN.md", "");
        sandbox.ok("config", "keys").out().lines().forEach(key -> sandbox.ok("config", "enable", key));

        Sandbox.Result result = sandbox.ok("abilities", "--format", "text", "--caps", "{\"subagents\": true}");

        assertThat(result.out().lines().filter(line -> line.contains("available")))
                .hasSize(8);
        assertThat(result.out()).containsPattern("subagents +yes +host, addon:agentkit, addon:herdr");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theHostAloneRunsNoAddon() {
        sandbox.ok("config", "enable", "agentkit");
        sandbox.program("ak", ": >ran");

        assertThat(hasSubagents(sandbox.ok("abilities", "--host-only"))).isFalse();
        assertThat(sandbox.ok("capabilities").json().get("subagents").bool()).isFalse();
        assertThat(sandbox.root.resolve("ran")).doesNotExist();
    }

    @Test
    void descriptorsComeFromARepositoryOnlyWhenAsked() {
        sandbox.ok("config", "enable", "agentkit");
        sandbox.write("addons/agentkit/addon.json", "{}");

        assertThat(hasSubagents(sandbox.ok("abilities"))).isTrue();
        assertThat(sandbox.ok("abilities", "--pack", ".").warnings())
                .singleElement()
                .asString()
                .contains("addon.json: schema is missing");
        assertThat(sandbox.ok("config", "descriptors", "--format", "text").out())
                .contains("ak doctor --json");
        assertThat(sandbox.run("config", "descriptors", "--pack", ".").code()).isEqualTo(Exit.NO);
    }

    @ParameterizedTest
    @CsvSource({"{\"flight\": true},flight", "{\"subagents\": 1},subagents", "[],object"})
    void refusesBadCapsByName(String caps, String named) {
        Sandbox.Result result = sandbox.run("abilities", "--caps", caps);

        assertThat(result.code()).isEqualTo(Exit.NO);
        assertThat(result.err()).contains("--caps", named);
    }

    @Test
    void aPlanBringsItsOwnRepository() {
        sandbox.write("../other/.dwp/config.json", "{\"host\": {\"subagents\": true}}");
        sandbox.write("../other/.dwp/plans/PLAN_001_a/README.md", "");

        assertThat(hasSubagents(sandbox.ok("abilities"))).isFalse();
        assertThat(hasSubagents(sandbox.ok("abilities", "--plan", "../other/.dwp/plans/PLAN_001_a")))
                .isTrue();
    }

    private static boolean hasSubagents(Sandbox.Result result) {
        return result.json().get("abilities").object().get("subagents").bool();
    }
}
