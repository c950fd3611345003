package dev.dwp.cli.records;

import dev.dwp.adapters.fs.io.Disk;
import dev.dwp.adapters.fs.io.InputFiles;
import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.adapters.fs.repository.PlanFolder;
import dev.dwp.cli.Sandbox;
import dev.dwp.cli.api.Machine;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small plan in a sandbox, and plain ways to look at its files. */
final class Shop {
    static final String PLAN = ".dwp/plans/PLAN_001_order_export/";
    static final String JOURNAL = PLAN + "journal.ndjson";
    static final String DRAFT = """
            {
              "schema": "https://deepworkplan.com/schema/plan-contract/v8.json",
              "spec_version": "8.0.0", "plan": "PLAN_001_order_export", "revision": 1,
              "created_at": "2026-09-01T09:00:00Z",
              "outcome": {"statement": "Orders export", "success_definition": "A file", "out_of_scope": []},
              "acceptance": {"criteria": [
                {"id": "AC-csv", "statement": "It writes CSV", "observable_check": "the file is there",
                 "accepted_evidence": ["observed"]},
                {"id": "AC-dates", "statement": "Dates are ISO", "observable_check": "the check passes",
                 "accepted_evidence": ["observed"], "control": {"kind": "regression", "rationale": "a bug"}},
                {"id": "AC-reads", "statement": "It reads well", "observable_check": "a person looks",
                 "accepted_evidence": ["asserted"]}]},
              "invariants": [{"id": "INV-safe", "statement": "No secrets"}],
              "scope": {"allowed_paths": ["src"], "allowed_command_classes": ["test", "sh", "true", "false"],
                        "forbidden_operations": ["push"]},
              "authorization": {"mechanism": "plan_authorship", "authority": "maintainer",
                                "timestamp": "2026-09-01T09:00:00Z", "boundaries": "src", "consent_checkpoints": []},
              "permissions": {"granted": ["gate_command_exec", "agent_delegation"], "not_granted": []},
              "dependencies": [],
              "resource_envelope": {"limits": [
                {"id": "spend", "limit": 100, "reserve": 10, "unit": "USD", "enforcement": "enforced",
                 "metering_source": "host"},
                {"id": "calls", "limit": 6, "unit": "dispatches", "enforcement": "enforced",
                 "metering_source": "journal"}]},
              "scheduling": {"max_adaptations_per_task": 99},
              "tasks": [
                {"id": "T-csv", "title": "Write CSV", "prerequisites": [], "touched_surface": ["src/csv"],
                 "gate_intent": [{"criterion": "AC-csv", "check": "test -f src/csv"}]},
                {"id": "T-dates", "title": "Fix dates", "prerequisites": [], "touched_surface": ["src/dates"],
                 "gate_intent": [{"criterion": "AC-dates", "check": "sh check.sh"}]},
                {"id": "T-docs", "title": "Document", "prerequisites": ["T-csv"], "touched_surface": ["docs"],
                 "gate_intent": [{"criterion": "AC-reads", "check": "a person looks"}]}]
            }
            """;
    static final String[] MATERIALIZE = words("materialize --contract draft.json");
    static final String[] GATE = words("gate --task T-csv --criterion AC-csv");
    static final String[] AMEND = words("amend --contract next.json --authority me --note why --human-note yes.txt");

    private Shop() {}

    /** A sandbox whose clock stands still. */
    static Sandbox at(Path base) {
        Sandbox box = new Sandbox(base);
        box.clock = Clock.fixed(Instant.parse("2026-09-01T10:00:00Z"), ZoneOffset.UTC);
        return box;
    }

    /** The plan as a person leaves it, with a revision at hand that changes the check of AC-csv. */
    static Sandbox drafted(Path base) {
        Sandbox box = at(base);
        box.write(PLAN + "README.md", "# Order export\n");
        box.write(".dwp/config.json", "{\"host\": {\"meter_spend\": true}}");
        box.write("draft.json", DRAFT);
        box.write("next.json", DRAFT.replace("test -f", "test -s"));
        box.write("yes.txt", "I agree.\n");
        box.write("check.sh", "test -f src/dates\n");
        return box;
    }

    static Sandbox approved(Path base) {
        Sandbox box = drafted(base);
        box.ok(MATERIALIZE);
        return box;
    }

    /** A command line in which no word has a space. */
    static String[] words(String line) {
        return line.split(" ");
    }

    static String[] sample(long dollars) {
        return words("append --type resource_sample --actor-kind host_adapter --trust observed --idempotent"
                + " --evidence-path yes.txt --json"
                + " {\"source\":\"meter\",\"limit_id\":\"spend\",\"unit\":\"USD\",\"value\":" + dollars + "}");
    }

    static String[] reserve(long dollars) {
        return words("""
                dispatch --json {"type":"adapt","kind":"split","trigger_observation":1,"evidence_artifact":"yes.txt",\
                "hypothesis":"h","action":"a","rationale":"r","affected_tasks":["T-csv"],"affected_criteria":[],\
                "authority":"agent","evidence_invalidated":[],"evidence_preserved":[],\
                "resource_impact":{"unit":"USD","declared":%d}}""".formatted(dollars));
    }

    static List<Fields> events(Sandbox box) {
        return Field.root(JsonReader.parse(box.ok("inspect").out(), "inspect")).list(Field::object);
    }

    /** The statement of every observation, in order. */
    static List<String> statements(Sandbox box) {
        return events(box).stream()
                .flatMap(event -> event.optionalText("statement").stream())
                .toList();
    }

    /** Every file with its bytes, but for the lock's guard, which is permanent and empty. */
    static Map<String, String> files(Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file) && !file.endsWith(PlanFolder.GUARD))
                    .collect(Collectors.toMap(
                            file -> folder.relativize(file).toString(),
                            file -> InputFiles.digest(file).brief()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Spares a test the five seconds for which a lock without an owner file is honoured. */
    static void ageLock(Sandbox box) {
        box.root.resolve(PLAN + PlanFolder.LOCK).toFile().setLastModified(System.currentTimeMillis() - 6_000);
    }

    static Machine machineWith(Disk disk) {
        return new Machine() {
            @Override
            public Disk disk() {
                return disk;
            }
        };
    }
}
