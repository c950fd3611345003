package dev.dwp.domain.surface;

import static dev.dwp.domain.fixtures.Loose.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;

import dev.dwp.domain.base.Digest;
import dev.dwp.domain.fixtures.Tree;
import dev.dwp.domain.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurfaceScanTest {
    private final Tree tree = new Tree("a.md", "[x]", "x", "src/b.md", "src/deep/c.md", "odd/link", "odd/locked");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ./a.md    | [./a.md]                  | {}                     |
            [x]       | [`[x]`]                   | {}                     |
            src/      | [src/b.md, src/deep/c.md] | {}                     | 2
            src/*.md  | [src/b.md]                | {}                     | 1
            **/c.md   | [src/deep/c.md]           | {}                     | 1
            *.txt     | [*.txt]                   | {*.txt: `matches no file`} |
            gone      | [gone]                    | {gone: `is missing`}   |
            odd/link  | [odd/link]                | {odd/link: `is outside the repository, and was not opened`} |
            odd       | [odd/link, odd/locked]    | {odd/link: `is outside the repository, and was not opened`, odd/locked: `cannot be read`} | 2
            """)
    void anEntryExpandsToFilesOrSaysWhyNot(String entry, String keys, String gaps, Integer expansion) {
        SurfaceScan scan = new SurfaceScan(new Surface(List.of(entry)), tree);

        assertThat(Json.of(scan.files().keySet())).isEqualTo(json(keys));
        assertThat(Json.of(scan.gaps())).isEqualTo(json(gaps));
        assertThat(scan.expansionOf(entry)).isEqualTo(Optional.ofNullable(expansion));
        scan.files()
                .forEach((key, digest) -> assertThat(digest.orElse(null))
                        .isEqualTo(
                                scan.gaps().containsKey(key)
                                        ? null
                                        : Digest.of(Tree.path(key).toString())));
    }

    @Test
    void aPathOutsideIsNeverHandedToThePort() {
        List<String> outside = List.of("../secret", "/etc/passwd", "src/../../secret", "../*", "/**");
        ConfinedFiles port = mock(ConfinedFiles.class);

        SurfaceScan scan = new SurfaceScan(new Surface(outside), port);

        assertThat(scan.gaps()).containsOnlyKeys(outside);
        verify(port).digests(List.of());
        verifyNoMoreInteractions(port);
    }

    @Test
    void norIsAPointerThatLeadsOutside() {
        ConfinedFiles port = spy(tree);

        assertThat(Stream.of("../../../secret", "/etc/passwd").map(port::findEvidence))
                .containsOnly(Optional.empty());
        verify(port, never()).kind(any());
    }

    @Test
    void aPointerIsLookedUpInThePlanAndThenInTheRepository() {
        Tree files = new Tree("plans/P/a", "a", "b", "link", "c/d");

        assertThat(Stream.of("a", "b", "link", "c")
                        .map(pointer -> files.findEvidence(pointer).orElse(null)))
                .containsExactly(Tree.path("plans/P/a"), Tree.path("b"), null, null);
    }

    @Test
    void theWalkStopsAtTheLimit() {
        AtomicInteger visited = new AtomicInteger();
        Tree huge = new Tree("big/file") {
            @Override
            public void walk(RepoPath folder, int depth, Predicate<RepoPath> visitor) {
                IntStream.range(0, 300_000).allMatch(i -> visitor.test(folder.child("f" + visited.incrementAndGet())));
            }
        };

        assertThatThrownBy(() -> new SurfaceScan(new Surface(List.of("big")), huge))
                .hasMessageContainingAll("\"big\"", "limit of 200000 files");
        assertThat(visited).hasValue(200_001);
    }
}
