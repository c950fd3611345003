package dev.dwp.cli.budget;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.envelope.ReadyTask;
import dev.dwp.domain.json.Json;
import java.util.ArrayList;
import java.util.List;

final class ReadyVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("List the tasks that can be taken up, longest waiting first.", "dwp ready")
                .warm();
    }

    @Override
    public int run(Call call) {
        List<ReadyTask> ready = call.plan().dispatching().ready();
        List<Json> rows = new ArrayList<>();
        for (ReadyTask task : ready) {
            rows.add(task.toJson(rows.size() + 1));
        }
        call.report(
                Json.of(rows),
                page -> page.table(ready.stream()
                                .map(each -> List.of(
                                        each.task().id(),
                                        each.task().title(),
                                        (each.aging().isPresent() ? Page.Tone.NOTICE : Page.Tone.FAINT)
                                                .of("waiting for " + Text.count(each.waitingEvents(), "event"))))
                                .toList())
                        .line(Text.count(ready.size(), "task") + " ready."));
        return Exit.DONE;
    }
}
