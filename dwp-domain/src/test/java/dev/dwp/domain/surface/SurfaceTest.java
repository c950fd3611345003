package dev.dwp.domain.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.fixtures.Tree;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurfaceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a/./b//c/ | a/b/c
            a/b/../c  | a/c
            a/..      | ""
            ..        |
            a/../../a |
            /etc      |
            """)
    void aPathCannotLeaveTheRepository(String written, String path) {
        assertThat(RepoPath.of(written).map(RepoPath::toString)).isEqualTo(Optional.ofNullable(path));
        assertThat(RepoPath.of("\0" + written)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "/", "a/b"})
    void norCanAChild(String name) {
        assertThatThrownBy(() -> RepoPath.ROOT.child(name)).isInstanceOf(IllegalArgumentException.class);
        assertThat(RepoPath.ROOT.child("a").child("b"))
                .isEqualTo(Tree.path("a/b"))
                .hasSameHashCodeAs("a/b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src       | src src/a/b      | srcs sr ../src
            .         | a a/b            | /a
            *.md      | a.md .md         | a/b.md amd
            a/**      | a/b a/b/c        | a ab/c
            a/**/c    | a/c a/x/y/c      | a/xc c
            **/*.md   | a.md x/.y/a.md   | a.txt
            a**b      | ab axb           | a/b
            a?c       | abc a😀c         | ac a/c
            😀*       | 😀a              | a
            [a-c]x    | bx               | dx
            [!a]x     | bx               | ax
            x[!a]y    | xby              | x/y
            []a]      | ] a              | b
            [!]a]     | b                | ] a
            [^a]      | ^ a              | b
            a[*       | a[b              | ab
            {a,b}*    | {a,b}c           | ac
            [z-a]     | [z-a]            | b
            """)
    void anEntryCoversFiles(String entry, String covered, String others) {
        Surface surface = new Surface(List.of("../outside", entry));
        assertThat(covered.split(" ")).allMatch(surface::covers);
        assertThat(others.split(" ")).noneMatch(surface::covers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src        | src/a      | true
            src/a      | src/b      | false
            src/*.md   | src/a.md   | true
            src/*.md   | src/a/b    | false
            src/*.md   | src        | true
            src/**/x   | src/a      | true
            src/*/x    | src/a      | true
            src/*.md   | src/*.txt  | true
            src/**     | src/a/*.md | true
            src/*.md   | docs/*.md  | false
            ../a       | ../a       | false
            """)
    void twoSurfacesMayOverlap(String one, String other, boolean overlap) {
        Surface first = new Surface(List.of(one));
        Surface second = new Surface(List.of(other));
        assertThat(List.of(first.overlaps(second), second.overlaps(first))).containsOnly(overlap);
    }
}
