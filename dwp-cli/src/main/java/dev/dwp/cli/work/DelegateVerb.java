package dev.dwp.cli.work;

import dev.dwp.cli.config.AbilityFlags;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.journal.Delegation;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;
import dev.dwp.ports.plan.Delegating;

/** The three verbs that record a step of a delegation. */
enum DelegateVerb implements Verb {
    LAUNCH(
            "Record that a delegate is launched; exit 5 if it may not be.",
            "launch --task T-docs --json \"$(cat launch.json)\"",
            "delegation_id, transport, via, prompt_digest, and worktree (null for read-only)"),
    COLLECT(
            "Record that a delegate completed or failed.",
            "collect --task T-docs --json '{\"delegation_id\": \"d1\"}'",
            "delegation_id, and optionally state, result_path and result_digest"),
    CANCEL(
            "Record that a delegate was cancelled.",
            "cancel --task T-docs --json '{\"delegation_id\": \"d1\"}'",
            "delegation_id");

    private final String summary;
    private final String example;
    private final String fields;

    DelegateVerb(String summary, String example, String fields) {
        this.summary = summary;
        this.example = example;
        this.fields = fields;
    }

    @Override
    public Syntax syntax() {
        return AbilityFlags.addTo(Syntax.of(summary, "dwp delegate " + example)
                .required(PlanOptions.TASK, "TASK", "The task.")
                .required("--json", "OBJECT", "The event's own fields: " + fields + "."));
    }

    @Override
    public int run(Call call) {
        Delegating delegating = call.plan(AbilityFlags.read(call)).delegating();
        TaskId task = PlanOptions.requiredTask(call);
        JsonObject json = Fields.of(call.json("--json")).json();
        Event<Delegation> event = PlanOptions.accepted(
                switch (this) {
                    case LAUNCH -> delegating.launch(task, json);
                    case COLLECT -> delegating.collect(task, json);
                    case CANCEL -> delegating.cancel(task, json);
                });
        return PlanOptions.recorded(
                call,
                event,
                "Delegation " + event.payload().delegate().id() + " "
                        + event.payload().state().word());
    }
}
