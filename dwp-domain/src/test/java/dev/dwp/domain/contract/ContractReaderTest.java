package dev.dwp.domain.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.base.Amount;
import dev.dwp.domain.fixtures.Drafts;
import dev.dwp.domain.fixtures.Story;
import dev.dwp.domain.json.Json;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractReaderTest {
    private static final String SCHEMA = "schema: `https://deepworkplan.com/schema/plan-contract/";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spec_version: `8`                          | spec_version must be a version
            created_at: today                          | created_at: "today" is not an RFC 3339 time
            extra: 1                                   | extra is not a known field
            revision: 2                                | parent_contract_id must be there exactly when
            parent_contract_id: DIGEST                 | parent_contract_id must be there exactly when
            contract_id: DIGEST                        | contract_id does not match the content
            SCHEMAv5.json`                             | a generation older than v6
            SCHEMAv9.json`                             | which is no contract schema of v6, v7, v8
            SCHEMAv6.json`, tasks.0.parallel_safe: true | tasks[0].parallel_safe is not a known field
            SCHEMAv7.json`, autonomy: {}               | autonomy is not a known field
            autonomy: {stall_budget: 11}               | autonomy.stall_budget must be at most 10
            autonomy: {promptable: [pane]}             | autonomy.promptable[0] must be a pane address
            autonomy: {queue: always}                  | autonomy.queue must be prompt-lead
            criteria.1.id: AC-run                      | acceptance.criteria[1] repeats the id AC-run
            criteria.1.control.kind: none              | control.kind must be one of regression
            limits.0.reserve: 100.5                    | reserve of spend must not be more than its limit, 100
            limits.0.metering_source: -                | metering_source is missing
            permissions.granted: [network_access]      | lists network_access, which is also granted
            scope.allowed_paths: []                    | scope.allowed_paths must not be empty
            scheduling: {starvation_threshold_events: 0} | starvation_threshold_events must be at least 1
            tasks.0.prerequisites: [T-none]            | T-run has the prerequisite T-none, which is no task
            tasks.0.prerequisites: [T-look]            | cycle through T-run and T-look
            tasks.0.prerequisites: [T-run]             | cycle through T-run and T-run
            tasks.0.gate_intent.0.criterion: AC-none   | T-run has a gate for AC-none, which is no criterion
            """)
    void refusesByFileAndPlace(String edits, String message) {
        assertThatThrownBy(() -> Drafts.contract(edits.replace("SCHEMA", SCHEMA).replace("DIGEST", Story.DIGEST)))
                .isInstanceOf(InvalidContract.class)
                .hasMessageStartingWith("draft.json: ")
                .hasMessageContaining(message);
    }

    @Test
    void stampingDoesNotChangeTheId() {
        Contract contract = Drafts.contract("title: Shop");

        assertThat(contract.verbatim("contract_id")).isEqualTo(Json.of(contract.id()));
        assertThat(Drafts.read(contract.document()).id())
                .isEqualTo(contract.id())
                .isNotEqualTo(Drafts.contract("").id());
        assertThat(contract.title()).contains("Shop");
    }

    @Test
    void whatIsLeftOutHasAFiniteDefault() {
        Contract contract =
                Drafts.contract("autonomy: {}, limits.1.enforcement: advisory, limits.1.metering_source: -");

        assertThat(contract.scheduling()).isEqualTo(new Scheduling(50, 3, 2, Optional.empty()));
        assertThat(contract.autonomy()).contains(new Autonomy(3, List.of(), List.of(), false, "none"));
        assertThat(contract.limits().all().stream().map(Limit::ceiling)).containsExactly(Amount.of(90), Amount.of(3));
    }

    @Test
    void keepsAutonomyAsGiven() {
        String block =
                "autonomy: {stall_budget: 10, promptable: [`a:w:p`], notify: [dailybot], brain: true, queue: launch}";
        assertThat(Drafts.contract(block).autonomy())
                .contains(new Autonomy(10, List.of("a:w:p"), List.of("dailybot"), true, "launch"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            V6 | v6 | v6 | dwp-ledger/6.0
            V7 | v7 | v6 | dwp-ledger/7.0
            V8 | v7 | v8 | dwp-ledger/7.0
            """)
    void theSchemaDecidesTheGeneration(Generation generation, String manifest, String snapshot, String ledger) {
        assertThat(Drafts.contract(SCHEMA + generation.word() + ".json`").generation())
                .isEqualTo(generation);
        assertThat(generation.contractSchema()).endsWith("/plan-contract/" + generation.word() + ".json");
        assertThat(generation.planManifestSchema()).endsWith("/plan-manifest/" + manifest + ".json");
        assertThat(generation.snapshotSchema()).endsWith("/plan-snapshot/" + snapshot + ".json");
        assertThat(generation.ledger()).isEqualTo(ledger);
    }
}
