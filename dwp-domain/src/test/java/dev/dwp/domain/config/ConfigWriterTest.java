package dev.dwp.domain.config;

import static dev.dwp.domain.abilities.Documents.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.abilities.Ability;
import dev.dwp.domain.abilities.AddonEntry;
import dev.dwp.domain.abilities.AddonKey;
import dev.dwp.domain.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConfigWriterTest {
    private final MemoryStore store = new MemoryStore("file", object());
    private final List<String> warnings = new ArrayList<>();
    private final ConfigWriter writer = new ConfigWriter(store, warnings::add);

    @Test
    void keepsTheVersionAndNoteThatAChangeDoesNotGive() {
        store.document = vim(object("note", "mine", "enabled", true, "version", "v1.0.0"));

        assertThat(writer.setAddon(AddonKey.VIM, AddonEntry.DISABLED)).isTrue();
        assertThat(writer.setAddon(AddonKey.VIM, AddonEntry.DISABLED)).isFalse();
        assertThat(store.document)
                .hasToString(vim(object("note", "mine", "enabled", false, "version", "v1.0.0"))
                        .toString());
        assertThat(warnings).isEmpty();
    }

    @Test
    void mendsAMalformedEntryAndSaysWhatItRemoved() {
        store.document = vim(object("enabled", "yes", "pin", 1, "version", "latest", "note", "mine"));

        writer.setAddon(AddonKey.VIM, new AddonEntry(true, Optional.of("v2.0.0"), Optional.empty()));

        assertThat(store.document).isEqualTo(vim(object("enabled", true, "version", "v2.0.0", "note", "mine")));
        assertThat(warnings).singleElement().asString().startsWith("file: removed addons.vim.pin");
    }

    @Test
    void refusesABadVersion() {
        AddonEntry entry = new AddonEntry(true, Optional.of("latest"), Optional.empty());

        assertThatThrownBy(() -> writer.setAddon(AddonKey.VIM, entry))
                .isInstanceOf(WriteRefused.class)
                .hasMessageStartingWith("version must be a release tag");
        assertThat(store.document).isEqualTo(object());
    }

    @Test
    void refusesToReplaceASectionOfTheWrongType() {
        store.document = object("addons", List.of("vim"));

        assertThatThrownBy(() -> writer.setAddon(AddonKey.VIM, AddonEntry.ENABLED))
                .isInstanceOf(WriteRefused.class)
                .hasMessage("file: addons must be an object; correct or remove it; nothing was written");
    }

    @Test
    void adoptsOnlyWhatTheFileDoesNotName() {
        store.document = vim(object("enabled", false));

        assertThat(writer.adopt(List.of(AddonKey.VIM))).isFalse();
        assertThat(writer.adopt(List.of(AddonKey.VIM, AddonKey.HERDR))).isTrue();
        assertThat(store.document)
                .isEqualTo(object("addons", object("vim", object("enabled", false), "herdr", object("enabled", true))));
    }

    @Test
    void setsHostAndBenchmarkBesideWhatIsThere() {
        store.document = object("future", 1, "host", object("flight", true), "benchmark", object("enabled", true));

        assertThat(writer.setHost(Map.of(Ability.SUBAGENTS, true))).isTrue();
        assertThat(writer.setHost(Map.of(Ability.SUBAGENTS, true))).isFalse();
        assertThat(writer.setBenchmark(BenchmarkKey.LEARNINGS, false)).isTrue();
        assertThat(writer.setBenchmark(BenchmarkKey.ENABLED, true)).isFalse();
        assertThat(store.document)
                .isEqualTo(object(
                        "future",
                        1,
                        "host",
                        object("flight", true, "subagents", true),
                        "benchmark",
                        object("enabled", true, "learnings", false)));
    }

    private static JsonObject vim(JsonObject entry) {
        return object("addons", object("vim", entry));
    }
}
