package dev.dwp.cli.status;

import dev.dwp.adapters.fs.json.JsonWriter;
import dev.dwp.adapters.fs.repository.Repository;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.OutFile;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.envelope.Commands;
import dev.dwp.domain.status.Status;
import dev.dwp.ports.plan.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

final class StatusVerb implements Verb {
    private static final String ALL = "--all";
    private static final String HTML = "html";

    @Override
    public Syntax syntax() {
        return OutFile.addOption(
                Syntax.of("Show what needs you, how far the plan is, and what it has cost.", "dwp status")
                        .example("dwp status --format html --out status.html")
                        .warm()
                        .format(HTML)
                        .flag(ALL, "List every need, task and criterion, beyond one screen."));
    }

    @Override
    public int run(Call call) {
        boolean toFile = OutFile.isGiven(call);
        String format = toFile ? call.option("--format").orElse(HTML) : call.format();
        Page page = toFile ? Page.plain() : new Page(call.invocation());
        Optional<String> selector = call.option("--plan");
        Optional<Repository> repository = call.dwp().repository();
        List<Path> folders =
                repository.isPresent() && call.dwp().plans().chosen(selector).isEmpty()
                        ? repository.get().planFolders()
                        : List.of();
        String text;
        if (folders.size() > 1 && !format.equals(HTML)) {
            Overview overview = new Overview(call.dwp(), folders);
            text = format.equals("json")
                    ? JsonWriter.DOCUMENT.text(overview.toJson())
                    : overview.text(page, call.has(ALL));
        } else {
            Path folder = call.dwp().plans().locate(selector);
            Plan plan = call.dwp().plan(folder);
            // At a prompt, the plan that was found without being named is found again by the next command.
            Commands commands = selector.isEmpty() && format.equals("text") ? Commands.ANY_PLAN : plan.commands();
            Status status = call.dwp().status(folder, commands);
            text = switch (format) {
                case HTML ->
                    new StatusPage(
                                    status,
                                    plan.context().courses(),
                                    plan.context().deadEnds())
                            .html();
                case "json" -> JsonWriter.DOCUMENT.text(status.toJson());
                default ->
                    new StatusScreen(status, HeldPlans.besides(Optional.of(folder), call.dwp(), page), call.has(ALL))
                            .text();
            };
        }
        OutFile.deliver(call, text);
        return Exit.DONE;
    }
}
