package dev.dwp.cli.work;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Person;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.journal.Confirmation;
import dev.dwp.ports.plan.Plan;

final class UnblockVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Person.addOption(Syntax.of("Resolve a task's blocker (v8 plans).", "dwp unblock --task T-deploy")
                .required(PlanOptions.TASK, "TASK", "The task."));
    }

    @Override
    public int run(Call call) {
        Plan plan = call.plan();
        TaskId task = PlanOptions.requiredTask(call);
        Confirmation confirmation = Person.confirmation(call, "Is the blocker of " + task + " resolved?");
        return PlanOptions.recorded(call, plan.tasks().unblock(task, confirmation), "Unblocked " + task);
    }
}
