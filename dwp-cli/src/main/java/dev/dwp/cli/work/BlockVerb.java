package dev.dwp.cli.work;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.journal.Obstacle;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.Json;

final class BlockVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of(
                        "Raise a blocker on a task (v8 plans).",
                        "dwp block --task T-deploy --reason 'the login fails' --needs 'a new token' --class C2")
                .warm()
                .required(PlanOptions.TASK, "TASK", "The task.")
                .required("--reason", "TEXT", "Why it cannot go on.")
                .required("--needs", "TEXT", "What would let it, on one line.")
                .required("--class", "CLASS", "The standard's class of blocker, C1 to C7.")
                .option("--resolver", "WHO", "human, or lead for the classes C3, C4 and C7.");
    }

    @Override
    public int run(Call call) {
        Obstacle obstacle = Obstacle.read(Fields.of(Json.object()
                .put("reason", call.value("--reason"))
                .put("needs", call.value("--needs"))
                .put("class", call.value("--class"))
                .putIfPresent("resolver", call.option("--resolver"))
                .build()));
        TaskId task = PlanOptions.requiredTask(call);
        return PlanOptions.recorded(call, call.plan().tasks().block(task, obstacle), "Blocked " + task);
    }
}
