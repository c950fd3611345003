package dev.dwp.cli.work;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.journal.GateRun;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.process.Command;
import dev.dwp.domain.process.CommandRunner;
import dev.dwp.ports.plan.Gates;
import java.util.Optional;

final class GateVerb implements Verb {
    @Override
    public Syntax syntax() {
        return CheckOptions.addTo(Syntax.of(
                        "Run a criterion's check and record it; exit 1 if it fails.",
                        "dwp gate --task T-fix-dates --criterion AC-iso"))
                .option(
                        "--json",
                        "COMMAND",
                        "Run this and not the declared check: a JSON string for the shell, or an array.")
                .flag("--no-reuse", "Run it even if nothing has changed since the last run.");
    }

    @Override
    public int run(Call call) {
        Optional<Command> command =
                call.has("--json") ? Optional.of(Command.read(Field.root(call.json("--json")))) : Optional.empty();
        Gates.Result result = PlanOptions.accepted(
                call.plan().gates().run(CheckOptions.read(call, command), !call.has("--no-reuse")));
        call.report(result.toJson(), page -> text(page, result));
        return Exit.doneIf(result.passed());
    }

    private static void text(Page page, Gates.Result result) {
        GateRun run = result.run().payload();
        CheckOptions.showLastLines(page, result.lastLines());
        String failure = run.exitCode() == CommandRunner.TIMED_OUT ? "timed out" : "failed with exit " + run.exitCode();
        page.line(
                run.criterion(),
                " ",
                result.passed() ? Page.Tone.GOOD.of("passed") : Page.Tone.BAD.of(failure),
                " (seq " + result.run().seq() + ").");
        page.line(Page.Tone.FAINT.of("Log: " + run.evidence().path().orElse("none")));
        if (result.reused()) {
            page.line("Nothing has changed since that run; --no-reuse runs it again.");
        }
        if (result.passed() && !result.standing().isClosed()) {
            page.line("It is still ", result.standing().mechanism(), ".");
        }
    }
}
