package dev.dwp.cli.work;

import dev.dwp.cli.config.AbilityFlags;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.journal.Delegation;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.Json;
import java.util.List;
import java.util.Optional;

final class ObserveDelegatesVerb implements Verb {
    @Override
    public Syntax syntax() {
        return AbilityFlags.addTo(
                Syntax.of("List a task's delegations as they are recorded.", "dwp delegate observe --task T-docs")
                        .warm()
                        .required(PlanOptions.TASK, "TASK", "The task.")
                        .option("--json", "OBJECT", "Only the one with this delegation_id."));
    }

    @Override
    public int run(Call call) {
        Optional<String> only =
                call.has("--json") ? Fields.of(call.json("--json")).optionalText("delegation_id") : Optional.empty();
        List<Event<Delegation>> latest = call.plan().delegating().observe(PlanOptions.requiredTask(call)).stream()
                .filter(event -> only.isEmpty()
                        || only.get().equals(event.payload().delegate().id()))
                .toList();
        call.report(
                Json.of(latest.stream().map(Event::brief).toList()),
                page -> page.table(latest.stream()
                                .map(event -> List.of(
                                        event.payload().delegate().id(),
                                        event.payload().state(),
                                        "via " + event.payload().delegate().via(),
                                        "seq " + event.seq()))
                                .toList())
                        .line(Text.count(latest.size(), "delegation") + "."));
        return Exit.DONE;
    }
}
