package dev.dwp.domain.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.fixtures.Story;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestPageTest {
    private static final String PAGE = """
                # Run

                - task: `T-run`
                - plan: `PLAN_001_small_shop`, revision 1, contract `%s`, as of seq 6
                - outcome: A shop
                - success: It sells
                - out of scope: tax

                ## Next action

                **evidence**: Do the work, then run the check of AC-run.

                ```sh
                dwp --plan P gate --task T-run --criterion AC-run
                ```

                After each step, `dwp --plan P manifest --md` gives the next. \
                Record what you learn with `dwp --plan P note <text>`.

                ## Acceptance

                - [ ] `AC-run`: It runs
                  - check: `make run`; exit 0
                  - open (its latest run, seq 3, exited 1)

                ## Authorization

                - approved by owner (plan_authorship, seq 1)
                - boundaries: this repository
                - consent checkpoint: release
                - granted: `gate_command_exec`
                - not granted: `network_access`

                ## Repository rules

                - allowed paths: `src`, `docs/*.md`
                - allowed gate commands: `make`
                - never: push
                - invariant `INV-safe` (fail): No secrets
                  - INV-safe: fail: a key
                - depends on bank (external_system): sandbox

                ## Limits

                - `spend`: 2.5 of 100 USD (enforced, the last 10 kept for verification)
                - `calls`: 0 of 3 calls (enforced)

                ## Dead ends

                - seq 3: AC-run of T-run failed with exit 1: make run; log `run.log`

                ## Touched surface

                - `src/run`
                - This may not be all that matters: look around it too.

                ## Latest notes

                - seq 6: the port is taken

                ## Evidence

                - none

                ## History triggers

                - by default: load this manifest alone

                ## Freshness

                - inputs_fingerprint: `%s`
                - a summary with another inputs_fingerprint, or none, is stale
                """;

    @Test
    void tellsAnAgentAllThatItNeeds() {
        Story story =
                Story.of("approve; start run; fail run; say INV-safe: fail: a key; sample 2.5; say the port is taken");
        Manifest manifest = ManifestTest.manifest(story, "run", "src/run");
        ManifestPage page = manifest.toPage(Section.ALL);

        assertThat(page.parts().stream().takeWhile(ManifestPage.Part::mandatory))
                .hasSize(5);
        assertThat(page).hasToString(PAGE.formatted(story.contract().id().brief(), manifest.inputsFingerprint()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run  |                                        | - not approved
            run  |                                        | This is for a person to run: ask, and wait.
            run  |                                        | - `src/run` is missing
            run  |                                        | ## Dead ends//- none/
            run  |                                        | ## Latest notes//- none/
            look |                                        | Prerequisites that are not done: `T-run`.
            look | start look; signoff look               | - check: a person's sign-off; eyes/  - closed by signoff at seq 2/
            run  | start run; pass run                    | - [x] `AC-run`: It runs/  - check: `make run`; exit 0/  - closed by evidence at seq 2/
            run  | start run; pass run                    | - `AC-run`: `run.log` (observed; the file is gone)
            run  | start run; pass run {command: make}    | at seq 2, with `make`, which is not the declared check
            fix  | start fix; prove fix                   | - check: `make fix`, as a regression control/  - closed by control_pair at seq 2/
            fix  | start fix; pass fix {evidence_path: a}; prove fix; pass fix {command: make} | at seq 3, with `make`, which is not
            run  | say LIMIT: exhausted spend             | no recorded use of 100 USD (enforced, the last 10 kept for verification): **exhausted**
            run  | start run; fail run; pass run; start fix; vacuous fix; prove fix | ends//- for criteria that have since closed: 2 failed attempts/
            run  | fail gone {contract_id: OLD}           | - seq 1: AC-gone of T-gone failed
            run  | refuse it                              | - seq 1: it was refused at gate: no/
            run  | adapt {decision: refused, reason: no}  | - seq 1: the adaptation "split it" was refused: no/
            run  | vacuous fix                            | the control of AC-fix did not tell old from new; log `old.log`
            run  | vacuous fix {contract_id: OLD}         | did not tell old from new (under an earlier revision)
            """)
    void saysWhatTheRecordsShow(String task, String steps, String linesWithSlashes) {
        Story story = Story.of(Objects.toString(steps, "").replace("OLD", Story.DIGEST));
        assertThat(ManifestTest.manifest(story, task)
                        .toPage(Section.ALL)
                        .toString()
                        .replace('\n', '/'))
                .contains(linesWithSlashes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            19 | - `docs/18`
            20 | - `docs`: 20 files
            """)
    void aLargeFolderIsSummedUp(int files, String line) {
        Story story = Story.under("tasks.2.touched_surface: [docs, gone], tasks.2.gate_intent: []", "");
        String[] names = IntStream.range(0, files).mapToObj(i -> "docs/" + i).toArray(String[]::new);

        assertThat(ManifestTest.manifest(story, "look", names)
                        .toPage(Section.ALL)
                        .toString()
                        .lines())
                .contains(line, "- `gone` is missing", "- The task declares no criterion.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "# a # b"       | \\# a # b
            12. a. b        | 12\\. a. b
            1) a            | 1\\) a
            _a snake_case _b | \\_a snake_case \\_b
            *a* `b` <c> [d] | \\*a\\* \\`b\\` \\<c> \\[d]
            &lt; &#1; & a & | \\&lt; \\&#1; & a &
            \\~             | \\\\\\~
            """)
    void escapesOnlyWhatWouldBeRead(String recorded, String escaped) {
        assertThat(Markdown.text(recorded)).isEqualTo(escaped);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a      | `a`
            `a``   | ``` `a`` ```
            ""     | `  `
            """)
    void fencesCodeWithMoreBackticksThanItHolds(String recorded, String span) {
        assertThat(Markdown.code(recorded)).isEqualTo(span);
    }
}
