package dev.dwp.cli.status;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.adapters.fs.json.JsonWriter;
import dev.dwp.cli.Sandbox;
import dev.dwp.domain.json.Json;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A repository with plans of any length, worked on through the verbs. Task n is T-n, and its criterion is AC-n. */
public final class Project {
    public static final String PLAN = "PLAN_001_order_export";
    private static final String CONTRACT = """
            {"schema": "https://deepworkplan.com/schema/plan-contract/v7.json", "spec_version": "7.0.0",
             "plan": "%s", "title": %s, "revision": 1, "created_at": "2020-01-01T00:00:00Z",
             "outcome": {"statement": "Orders move", "success_definition": "It works", "out_of_scope": []},
             "acceptance": {"criteria": [%s]}, "tasks": [%s], "invariants": [], "dependencies": [],
             "scope": {"allowed_paths": ["src"], "allowed_command_classes": ["test"], "forbidden_operations": ["force push"]},
             "authorization": {"mechanism": "plan_authorship", "authority": "maintainer", "boundaries": "here",
               "timestamp": "2020-01-01T00:00:00Z", "consent_checkpoints": []},
             "permissions": {"granted": ["gate_command_exec", "host_adapter_metering"], "not_granted": []},
             "resource_envelope": {"limits": [
               {"id": "usd", "limit": 10, "reserve": 2, "unit": "USD", "enforcement": "enforced", "metering_source": "logs"}]}}
            """;
    private static final String CRITERION = """
            {"id": "AC-%d", "statement": %s, "observable_check": "test", "accepted_evidence": ["observed"]}""";
    private static final String TASK = """
            {"id": "T-%1$d", "title": %2$s, "prerequisites": [%3$s], "touched_surface": ["src"],
             "gate_intent": [{"criterion": "AC-%1$d", "check": "test -f src/%1$d"}]}""";

    public final Sandbox box;

    /** A million tokens cost a dollar. */
    public Project(Path base) {
        box = new Sandbox(base);
        box.clock = Clock.fixed(Instant.parse("2020-01-01T00:00:00Z"), ZoneOffset.UTC);
        box.write(".dwp/config.json", "{\"host\": {\"meter_spend\": true}}");
        box.write(
                ".dwp/rates.json",
                "{\"claude-x\": {\"input_cost_per_token\": 0.000001, \"output_cost_per_token\": 0}}");
    }

    /** A chain of tasks, in which everything that has a title or a statement has this text. */
    public Project plan(String name, int tasks, String text) {
        String quoted = JsonWriter.LINE.text(Json.of(text)).strip();
        box.write(".dwp/plans/" + name + "/README.md", "# Orders\n");
        box.write(
                "draft.json",
                CONTRACT.formatted(
                        name,
                        quoted,
                        each(tasks, n -> CRITERION.formatted(n, quoted)),
                        each(tasks, n -> TASK.formatted(n, quoted, n == 1 ? "" : "\"T-" + (n - 1) + "\""))));
        box.ok("--plan", name, "materialize", "--contract", "draft.json");
        return this;
    }

    public Project plan(int tasks) {
        return plan(PLAN, tasks, "Move orders");
    }

    private static String each(int count, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(Collectors.joining(","));
    }

    public Project start(int task) {
        later("start", "--task", "T-" + task);
        return this;
    }

    public Project check(int task, boolean passes) {
        if (passes) {
            box.write("src/" + task, "done");
        }
        assertThat(later("gate", "--task", "T-" + task, "--criterion", "AC-" + task)
                        .code())
                .isEqualTo(passes ? 0 : 1);
        return this;
    }

    public Project spend(int dollars) {
        box.write(
                box.home + "/.claude/projects/" + box.root.toString().replaceAll("[^A-Za-z0-9]", "-") + "/"
                        + box.clock.millis() + ".jsonl",
                """
                {"type":"assistant","sessionId":"s","cwd":"%s","timestamp":"%s","requestId":"r",\
                "message":{"id":"m%d","model":"claude-x","usage":{"input_tokens":%d,"output_tokens":0}}}
                """.formatted(box.root, box.clock.instant().plusSeconds(1), box.clock.millis(), dollars * 1_000_000));
        assertThat(later("meter", "--record").err()).isEmpty();
        return this;
    }

    /** The first task is done, and the second has failed and used up the budget. */
    public Project held() {
        return start(1).spend(3).check(1, true).start(2).check(2, false).spend(8);
    }

    private Sandbox.Result later(String... args) {
        box.clock = Clock.offset(box.clock, Duration.ofMinutes(5));
        return box.run(args);
    }
}
