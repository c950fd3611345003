package dev.dwp.adapters.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.process.VersionControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
    @TempDir
    Path outside;

    private ScratchRepository repository;

    @BeforeEach
    void setUp(@TempDir Path top) {
        repository = new ScratchRepository(top);
    }

    @Test
    void hasNoTreeWithoutGitARepositoryOrACommit() {
        assertThat(repository.at("").tree()).isEmpty();
        repository.git("init", "-q");
        assertThat(repository.at("").tree()).isEmpty();
        repository.commit();
        assertThat(new Git(repository.top(), List.of(), Map.of()).tree()).isEmpty();
    }

    @Test
    void aBrokenRepositoryIsAnErrorAndNotACleanTree() throws IOException {
        repository.commit();
        repository.write(".git/index", "damaged");
        assertThatThrownBy(repository.at("")::tree).hasMessageContaining("git failed");
    }

    @Test
    void leavesOutTheExcludedFolder() throws IOException {
        String head = repository.commit();
        repository.write(".dwp/plans/journal", "event");
        assertThat(repository.at("").tree()).contains(new VersionControl.Tree(head, "", List.of()));
        assertThat(repository.at("").changedSince(head)).isEmpty();
    }

    @Test
    void reportsEveryKindOfChangeUnderAnyName() throws IOException {
        repository.write("edited", "1");
        repository.write("old name", "renamed content");
        Path deleted = repository.write("deleted", "2");
        String head = repository.commit();
        repository.write("edited", "changed");
        Files.delete(deleted);
        repository.git("mv", "old name", "new\tname");
        String odd = "dir/é \"q\" \\ \n -> x";
        repository.write(odd, "3");

        VersionControl.Tree tree = repository.at("").tree().orElseThrow();

        assertThat(tree.status() + "\n").isEqualTo(repository.git("status", "--porcelain", "-uall"));
        assertThat(tree.changedFiles())
                .containsExactly("deleted", odd, "edited", "new\tname", "old name")
                .isEqualTo(repository.at("").changedSince(head));
    }

    @Test
    void namesPathsFromARootBelowTheTopLevel() throws IOException {
        repository.write("app/main", "1");
        String head = repository.commit();
        repository.write("app/main", "22");
        repository.write("app/.dwp/journal", "event");
        repository.write("lib/new", "3");
        Git git = repository.at("app");

        assertThat(git.tree().orElseThrow().changedFiles())
                .containsExactly("../lib/new", "main")
                .isEqualTo(git.changedSince(head));
        try (VersionControl.Worktree worktree = git.checkOut(head).orElseThrow()) {
            assertThat(worktree.root().resolve("main")).hasContent("1");
        }
    }

    @Test
    void checksOutWithoutHooksAndLeavesNothingBehind() throws IOException {
        String head = repository.commit();
        Path hook = repository.write(".git/hooks/post-checkout", "#!/bin/sh\ntouch " + outside.resolve("ran"));
        assertThat(hook.toFile().setExecutable(true)).isTrue();
        assertThat(repository.write("test/run", "new").toFile().setExecutable(true))
                .isTrue();
        Path root;
        try (VersionControl.Worktree worktree = repository.at("").checkOut(head).orElseThrow()) {
            root = worktree.root();
            worktree.copyIn("test/run");
            assertThat(root.resolve("test/run")).hasContent("new").isExecutable();
            assertThat(root.resolve("test").toFile().setReadOnly()).isTrue();
        }
        assertThat(root).doesNotExist();
        assertThat(outside).isEmptyDirectory();
        assertThat(repository.git("worktree", "list").lines()).hasSize(1);
        assertThat(repository.at("").checkOut("none")).isEmpty();
    }

    @Test
    void neverCopiesThroughALinkToTheOutside() throws IOException {
        Path kept = Files.writeString(outside.resolve("kept"), "mine");
        Path folderLink = Files.createSymbolicLink(repository.top().resolve("test"), outside);
        Path fileLink = Files.createSymbolicLink(repository.top().resolve("file"), kept);
        String head = repository.commit();
        Files.delete(folderLink);
        Files.delete(fileLink);
        repository.write("test/kept", "new");
        repository.write("file", "new");
        try (VersionControl.Worktree worktree = repository.at("").checkOut(head).orElseThrow()) {
            worktree.copyIn("test/kept");
            worktree.copyIn("file");
            assertThat(worktree.root().resolve("test/kept")).hasContent("new");
            assertThatThrownBy(() -> worktree.copyIn(kept.toString())).isInstanceOf(DwpException.class);
        }
        assertThat(kept).hasContent("mine");
    }
}
