package dev.dwp.cli.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.adapters.fs.io.Disk;
import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.adapters.fs.json.JsonWriter;
import dev.dwp.cli.Sandbox;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.meter.Row;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.Stream;

/** A repository whose plans are made by the verbs, with Claude Code's logs beside it and a clock that is moved by hand. */
final class Shop {
    static final String FIRST = "PLAN_001_order_export";
    static final String SECOND = "PLAN_002_order_import";

    private static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
    private static final String CONTRACT = """
            {"schema": "https://deepworkplan.com/schema/plan-contract/v7.json", "spec_version": "7.0.0",
             "plan": "%s", "revision": 1, "created_at": "2020-01-01T00:00:00Z",
             "outcome": {"statement": "Orders move", "success_definition": "It works", "out_of_scope": []},
             "acceptance": {"criteria": [{"id": "AC-a", "statement": "It works", "observable_check": "true",
                                          "accepted_evidence": ["observed"]}]},
             "invariants": [], "dependencies": [],
             "scope": {"allowed_paths": ["src"], "allowed_command_classes": ["true"], "forbidden_operations": ["force push"]},
             "authorization": {"mechanism": "plan_authorship", "authority": "maintainer", "boundaries": "here",
                               "timestamp": "2020-01-01T00:00:00Z", "consent_checkpoints": []},
             "permissions": {"granted": ["gate_command_exec", "%s"], "not_granted": []},
             "resource_envelope": {"limits": [
               {"id": "tokens", "limit": 1000, "unit": "tokens", "enforcement": "enforced", "metering_source": "logs"},
               {"id": "usd", "limit": 10, "unit": "USD", "enforcement": "enforced", "metering_source": "logs"},
               {"id": "time", "limit": 8, "unit": "hours", "enforcement": "enforced", "metering_source": "journal"}]},
             "tasks": [{"id": "T-a", "title": "Move orders", "prerequisites": [], "touched_surface": ["src"],
                        "gate_intent": [{"criterion": "AC-a", "check": "true"}]}]}
            """;

    final Sandbox box;
    private int requests;

    Shop(Path base) {
        box = new Sandbox(base);
        box.clock = Clock.fixed(START, ZoneOffset.UTC);
        box.write(".dwp/config.json", "{\"host\": {\"meter_tokens\": true, \"meter_spend\": true}}");
    }

    void pass(int minutes) {
        box.clock = Clock.offset(box.clock, Duration.ofMinutes(minutes));
    }

    Shop begin(String plan) {
        return begin(plan, "host_adapter_metering");
    }

    Shop begin(String plan, String grant) {
        pass(1);
        box.write(".dwp/plans/" + plan + "/README.md", "# Orders\n");
        box.write("draft.json", CONTRACT.formatted(plan, grant));
        box.ok("--plan", plan, "materialize", "--contract", "draft.json");
        box.ok("--plan", plan, "start", "--task", "T-a");
        return this;
    }

    void finish(String plan) {
        pass(1);
        box.ok("--plan", plan, "gate", "--task", "T-a", "--criterion", "AC-a");
    }

    void spend(String session, int tokens) {
        spend(session, tokens, box.root);
    }

    synchronized void spend(String session, int tokens, Path cwd) {
        pass(1);
        String row = """
                {"type":"assistant","sessionId":"%s","cwd":"%s","timestamp":"%s","requestId":"r","message":{"id":"m%d",\
                "model":"claude-x","content":"private words","usage":{"input_tokens":%d,"output_tokens":0}}}
                """.formatted(session, cwd, box.clock.instant(), requests++, tokens);
        Path project =
                box.home.resolve(".claude/projects").resolve(cwd.toString().replaceAll("[^A-Za-z0-9]", "-"));
        DurableFiles files = new DurableFiles(new Disk());
        files.createFolders(project);
        files.append(project.resolve(session + ".jsonl"), row.getBytes(UTF_8));
    }

    /** What `meter` gives, with 0 for missing. */
    long tokens(String plan, String... flags) {
        String[] call = Stream.concat(Stream.of("--plan", plan, "meter"), Stream.of(flags))
                .toArray(String[]::new);
        Field value = box.ok(call).json().get("provider_tokens").object().get("value");
        return value.isNull() ? 0 : value.integer();
    }

    Row hook(String event, String session) {
        return hook("claude-code", event, session, box.root);
    }

    Row hook(String host, String event, String session, Path cwd) {
        Json input = Json.of(Map.of("hook_event_name", event, "session_id", session, "cwd", cwd.toString()));
        Sandbox.Result result = box.runWithInput(JsonWriter.LINE.text(input), "hook", host);
        assertThat(result.code()).isZero();
        assertThat(result.out()).doesNotContain("\"allow\"");
        return new Row(
                result.out().isEmpty() ? Json.object().build() : result.json().json());
    }

    String journal(String plan) {
        return box.read(".dwp/plans/" + plan + "/journal.ndjson");
    }

    long samples(String plan) {
        return journal(plan)
                .lines()
                .filter(line -> line.contains("resource_sample"))
                .count();
    }
}
