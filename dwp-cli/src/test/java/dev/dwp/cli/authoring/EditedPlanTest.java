package dev.dwp.cli.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.cli.Sandbox;
import dev.dwp.cli.api.Invocation;
import dev.dwp.domain.base.Amount;
import dev.dwp.domain.base.Digest;
import dev.dwp.domain.json.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What follows {@code new}: {@code amend --from} and {@code verify}. */
class EditedPlanTest {
    private static final String PLAN = NewVerbTest.PLAN;
    private static final String README = NewVerbTest.FOLDER + "/README.md";

    private Sandbox box;
    private String note;

    @BeforeEach
    void aPlanWithOneTaskDone(@TempDir Path base) {
        box = new Sandbox(base);
        note = box.write("../ok.md", "approved").toString();
        box.write("check.sh", "cat docs/ok\n");
        box.write("docs/ok", "yes\n");
        box.ok("init");
        box.commit();
        box.write("plan.md", PLAN);
        box.ok("new", "plan.md", "--yes");
        box.ok("start", "--task", "T-fix-the-api");
        box.ok("gate", "--task", "T-fix-the-api", "--criterion", "AC-the-export-works");
    }

    private Sandbox.Result amend(String markdown) {
        box.write("plan.md", markdown);
        return box.ok("amend", "--from", "plan.md", "--human-note", note);
    }

    private boolean isDone() {
        return box.run("complete", "--task", "T-fix-the-api").code() == 0;
    }

    private Amount tokens() {
        return box.ok("report")
                .json()
                .get("limits")
                .items()
                .get(0)
                .object()
                .get("limit")
                .amount();
    }

    @Test
    void anEditRetiresOnlyWhatItChangesAndBecomesTheReadme() {
        String edited = PLAN.replace("`true`", "`ls`")
                .replace("Fix the API", "Mend the API")
                .replace("Order export", "Orders");

        assertThat(amend(edited).json().get("evidence_invalidated").texts()).containsExactly("AC-the-example-runs");
        assertThat(box.read(README)).isEqualTo(edited);
        assertThat(isDone()).isTrue();

        amend(edited.replace("sh check.sh", "sh -e check.sh"));
        assertThat(isDone()).isFalse();
    }

    @Test
    void anOldFigureDoesNotUndoABudgetSet() {
        box.ok("budget", "set", "tokens", "3M", "--reason", "larger", "--human-note", note);

        assertThat(amend(PLAN + "- Sign-off: reads well\n").warnings())
                .singleElement()
                .asString()
                .contains("stays at 3000000 tokens");
        assertThat(tokens()).isEqualTo(Amount.of(3_000_000));

        amend(PLAN.replace("2M", "4M"));
        amend(PLAN);
        assertThat(tokens()).isEqualTo(Amount.of(2_000_000));
    }

    @Test
    void newWordingIsApprovedOnceWithoutARevision() {
        String edited = PLAN + "\nMention the time zone.\n";

        assertThat(amend(edited).json().get("changed").bool()).isFalse();
        amend(edited);

        assertThat(box.read(README)).isEqualTo(edited);
        assertThat(box.read(NewVerbTest.FOLDER + "/journal.ndjson"))
                .containsOnlyOnce(Digest.of(edited).toString());
    }

    @Test
    void theChangesAreShownFirstAndNothingIsWrittenWithoutConsent() {
        box.write("plan.md", PLAN.replace("$20", "$50"));
        assertThat(box.run("amend", "--from", "plan.md").err()).contains("needs a person");
        assertThat(box.ok("amend", "--from", "plan.md", "--dry-run", "--human-note", note)
                        .json()
                        .get("changed")
                        .bool())
                .isTrue();
        box.terminal = Invocation.Terminal.parse("ie");

        assertThat(box.runWithInput("no\n", "amend", "--from", "plan.md").err())
                .containsSubsequence("-  Budget  20 USD", "+  Budget  50 USD", "Approve revision 2?");
        assertThat(box.read(README)).isEqualTo(PLAN);
    }

    @Test
    void raisingAHeldLimitLiftsItsHoldAndNoOtherEditDoes() {
        box.ok("exhaust", "--limit", "tokens");

        amend(PLAN.replace("$20", "$30"));
        assertThat(box.run("hold").code()).isEqualTo(1);

        amend(PLAN.replace("2M", "3M"));
        assertThat(box.run("hold").code()).isZero();
    }

    @Test
    void amendTakesOneKindOfFile() {
        assertThat(box.run("amend").code()).isEqualTo(2);
        assertThat(box.run("amend", "--from", "plan.md", "--contract", "next.json")
                        .code())
                .isEqualTo(2);
    }

    @Test
    void verifyRunsTheStartedChecksAfreshAndReopensWhatFails() throws IOException {
        Fields passed = box.ok("verify").json();
        assertThat(passed.get("checks")
                        .list(check -> check.object().get("reused").bool()))
                .containsExactly(false);
        assertThat(passed.get("uncommitted_at_start").texts()).containsExactly("plan.md");

        Files.delete(box.root.resolve("docs/ok"));
        Sandbox.Result failed = box.run("verify", "--format", "text");

        assertThat(failed.code()).isEqualTo(1);
        assertThat(failed.out())
                .contains(
                        "failed  AC-the-export-works",
                        "| cat: docs/ok",
                        "Outside the allowed paths, but already",
                        "1 finding.");
        assertThat(isDone()).isFalse();
    }

    @Test
    void verifyFindsChangesOutsideTheScopeCommittedOrNot() {
        box.write("committed.txt", "stray");
        box.commit();
        box.write("untracked.txt", "stray");
        box.write("src/a/Fine.java", "in scope");
        box.ok("start", "--task", "T-document-it");

        Sandbox.Result result = box.run("verify");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.json().get("outside_scope").texts()).containsExactly("committed.txt", "untracked.txt");
    }
}
