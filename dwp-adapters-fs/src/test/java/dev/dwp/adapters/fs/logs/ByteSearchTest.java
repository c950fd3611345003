package dev.dwp.adapters.fs.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.adapters.fs.io.LineSplitter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class ByteSearchTest {
    @Property(tries = 2000, seed = "1")
    void marksFindExactlyWhatContainsFinds(
            @ForAll @Size(min = 1, max = 3) List<@Chars({'a', 'b'}) @StringLength(min = 4, max = 9) String> marks,
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 40) String line) {
        byte[] buffer = ("aba" + line + "bab").getBytes(UTF_8);
        assertThat(new Marks(marks).letThrough(buffer, 3, buffer.length - 3))
                .isEqualTo(marks.stream().anyMatch(line::contains));
    }

    @Property(tries = 100, seed = "1")
    void linesAreCutWhereverTheChunksEnd(
            @ForAll @Size(max = 12) List<@IntRange(max = 70_000) Integer> lengths, @ForAll boolean ended)
            throws IOException {
        String text = lengths.stream().map("\u000b"::repeat).collect(Collectors.joining("\n")) + (ended ? "\n" : "");
        LineSplitter lines = new LineSplitter(new ByteArrayInputStream(text.getBytes(UTF_8)));
        List<String> cut = new ArrayList<>();
        while (lines.advance()) {
            cut.add(new String(lines.buffer(), lines.start(), lines.end() - lines.start(), UTF_8));
            assertThat(lines.isTerminated()).isEqualTo(text.charAt((int) lines.consumed() - 1) == '\n');
        }
        assertThat(cut).isEqualTo(text.lines().toList());
    }
}
