package dev.dwp.cli.context;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.closure.ClosureReport;

final class ClosureVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Say which criteria are closed, and by what.", "dwp closure --task T-fix-dates")
                .warm()
                .option(PlanOptions.TASK, "TASK", "Only this task's criteria (default: all).");
    }

    @Override
    public int run(Call call) {
        ClosureReport report = call.plan().context().closure(PlanOptions.task(call));
        call.report(report.toJson(), page -> RecordText.closure(page, report));
        return Exit.DONE;
    }
}
