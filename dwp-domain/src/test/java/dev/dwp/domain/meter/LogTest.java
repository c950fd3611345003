package dev.dwp.domain.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LogTest {
    private static final Path FILE = Path.of("/logs/a");

    @Test
    void eachFactoryGivesItsFormat() {
        assertThat(List.of(Log.lines(FILE), Log.zstdLines(FILE), Log.document(FILE), Log.sqlite(FILE, List.of("q"))))
                .extracting(Log::format)
                .containsExactly(Log.Format.values());
        assertThat(Log.sqlite(FILE, List.of("q")).madeIn("/w"))
                .isEqualTo(new Log(FILE, Log.Format.SQLITE, List.of("q"), Optional.of("/w")));
    }

    @Test
    void notesStartFromACopyOfWhatWasStored() {
        Notes notes = new Notes(Map.of("model", "a", "gone", "b"));
        notes.put("thread", "t");
        notes.remove("gone");
        assertThat(notes.values()).isEqualTo(Map.of("model", "a", "thread", "t"));
        assertThat(notes.get("model")).contains("a");
        assertThat(List.of(notes.has("thread"), notes.has("gone"))).containsExactly(true, false);
    }

    @Test
    void aVariableReplacesTheFolderUnderHome() {
        Surroundings here = mock(Surroundings.class, CALLS_REAL_METHODS);
        when(here.home()).thenReturn(Path.of("/home/dev"));
        when(here.variable("SET")).thenReturn(Optional.of("/data"));
        assertThat(here.folder("SET", ".host")).isEqualTo(Path.of("/data"));
        assertThat(here.folder("UNSET", ".host")).isEqualTo(Path.of("/home/dev/.host"));
    }
}
