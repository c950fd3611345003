package dev.dwp.cli.benchmark;

import dev.dwp.adapters.fs.json.JacksonCanonicalJson;
import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.adapters.fs.json.JsonWriter;
import dev.dwp.adapters.fs.repository.PlanFolder;
import dev.dwp.domain.base.Amount;
import dev.dwp.domain.base.Digest;
import dev.dwp.domain.base.Timestamp;
import dev.dwp.domain.contract.Authorization;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.ContractReader;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.Generation;
import dev.dwp.domain.contract.LimitId;
import dev.dwp.domain.contract.Revision;
import dev.dwp.domain.contract.Revisions;
import dev.dwp.domain.contract.Task;
import dev.dwp.domain.journal.Actor;
import dev.dwp.domain.journal.Approval;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.journal.EventFormat;
import dev.dwp.domain.journal.Evidence;
import dev.dwp.domain.journal.GateRun;
import dev.dwp.domain.journal.Observation;
import dev.dwp.domain.journal.Payload;
import dev.dwp.domain.journal.TaskStart;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a repository of a given shape, straight into the standard's files. */
public final class Workload {
    private final Path root;
    private final Shape shape;
    private final Random random = new Random(7);
    private final Instant began = Instant.now().minus(Duration.ofDays(30));
    private long ticks;

    private Workload(Path root, Shape shape) {
        this.root = root;
        this.shape = shape;
    }

    /** Returns the folder of the one plan that is unfinished. */
    public static Path write(Path root, Shape shape) throws IOException {
        Workload workload = new Workload(root, shape);
        workload.sources();
        Path plan = root;
        for (int number = 1; number <= shape.plans(); number++) {
            plan = workload.plan("PLAN_%03d_generated_work".formatted(number), number == shape.plans());
        }
        return plan;
    }

    private void sources() throws IOException {
        write(root.resolve(".gitignore"), ".dwp/*\n*.bin\n");
        write(root.resolve(".dwp/config.json"), "{\"host\": {\"meter_tokens\": true, \"stop_agent\": true}}");
        byte[] block = new byte[(int) Math.min(shape.fileBytes(), 1 << 20)];
        for (int number = 0; number < shape.files(); number++) {
            Path file = root.resolve(
                    "lib/module" + number % 23 + "/unit" + number + (shape.files() == 1 ? ".bin" : ".dat"));
            Files.createDirectories(file.getParent());
            random.nextBytes(block);
            try (OutputStream out = Files.newOutputStream(file)) {
                for (long written = 0; written < shape.fileBytes(); written += block.length) {
                    out.write(block);
                }
            }
        }
    }

    private Path plan(String name, boolean unfinished) throws IOException {
        Path folder = root.resolve(".dwp/plans/" + name);
        write(folder.resolve("README.md"), "# Generated work\n");
        ContractReader reader = new ContractReader(new JacksonCanonicalJson());
        Contract contract = reader.read(JsonReader.parse(draft(name), name), name);
        write(folder.resolve("contract.json"), JsonWriter.DOCUMENT.text(contract.document()));
        for (int revision = 2; revision <= shape.revisions(); revision++) {
            Json next = contract.withLimit(new LimitId("tokens"), Amount.of(1_000_000_000_000L + revision));
            contract = reader.read(Revision.chain((JsonObject) next, contract), name);
            write(
                    folder.resolve("contracts/contract.r" + revision + ".json"),
                    JsonWriter.DOCUMENT.text(contract.document()));
        }
        journal(folder, contract, history(contract, unfinished));
        return folder;
    }

    private List<Payload> history(Contract contract, boolean unfinished) {
        List<Payload> events = new ArrayList<>();
        events.add(new Approval("maintainer", Authorization.Mechanism.PLAN_AUTHORSHIP, Digest.of("plan")));
        for (Task task : contract.tasks()) {
            CriterionId criterion = task.gates().get(0).criterion();
            events.add(new TaskStart(task.id(), Optional.empty()));
            for (int step = 2; step < shape.events() / shape.tasks(); step++) {
                events.add(
                        random.nextInt(3) == 0
                                ? GateRun.observed(task.id(), criterion, "make check", 600, 2, "README.md")
                                : new Observation(
                                        "tried variant " + random.nextLong() + " of the parser, and it was slower",
                                        Evidence.ASSERTED));
            }
            boolean open = unfinished && task.id().toString().equals(shape.openTask());
            events.add(GateRun.observed(task.id(), criterion, "true", 600, open ? 1 : 0, "README.md"));
        }
        return events;
    }

    private void journal(Path folder, Contract contract, List<Payload> events) throws IOException {
        EventFormat format = new EventFormat(new Revisions(contract, List.of()));
        int perFile = events.size() / (shape.archives() + 1);
        for (int file = 0; file <= shape.archives(); file++) {
            boolean live = file == shape.archives();
            int last = live ? events.size() : (file + 1) * perFile;
            StringBuilder lines = new StringBuilder();
            for (int seq = file * perFile + 1; seq <= last; seq++) {
                Timestamp ts = Timestamp.of(began.plusSeconds(ticks++));
                lines.append(JsonWriter.LINE.text(format.write(
                        new Event<>(seq, ts, contract.id(), Actor.HELPER, Optional.empty(), events.get(seq - 1)))));
            }
            write(
                    folder.resolve(
                            live
                                    ? PlanFolder.JOURNAL
                                    : PlanFolder.archiveOf(file * perFile + 1L, last)
                                            .file()),
                    lines.toString());
        }
    }

    private String draft(String name) {
        String criteria = each("""
                {"id": "AC-part-%1$d", "statement": "Part %1$d works", "observable_check": "Its check exits 0",
                 "accepted_evidence": ["observed"]}""");
        String tasks = each("""
                {"id": "T-part-%1$d", "title": "Build part %1$d", "prerequisites": [%2$s], "touched_surface": ["lib"],
                 "gate_intent": [{"criterion": "AC-part-%1$d", "check": "true"}]}""");
        return """
                {"schema": "%s", "spec_version": "7.0.0", "plan": "%s", "revision": 1,
                 "created_at": "2026-12-01T00:00:00Z", "invariants": [], "dependencies": [],
                 "outcome": {"statement": "Every part works", "success_definition": "All checks pass", "out_of_scope": []},
                 "scope": {"allowed_paths": ["lib"], "allowed_command_classes": ["true", "sh"], "forbidden_operations": ["push"]},
                 "authorization": {"mechanism": "plan_authorship", "authority": "maintainer", "boundaries": "lib",
                                   "timestamp": "2026-12-01T00:00:00Z", "consent_checkpoints": []},
                 "permissions": {"granted": ["gate_command_exec", "host_adapter_metering"], "not_granted": []},
                 "resource_envelope": {"limits": [{"id": "tokens", "limit": 1000000000000, "unit": "tokens",
                                                   "enforcement": "enforced", "metering_source": "host logs"}]},
                 "acceptance": {"criteria": [%s]}, "tasks": [%s]}
                """.formatted(Generation.V7.contractSchema(), name, criteria, tasks);
    }

    private String each(String template) {
        return IntStream.rangeClosed(1, shape.tasks())
                .mapToObj(number -> template.formatted(number, number == 1 ? "" : "\"T-part-" + number / 2 + "\""))
                .collect(Collectors.joining(","));
    }

    private static void write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
    }
}
