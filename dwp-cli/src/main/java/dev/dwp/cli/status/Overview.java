package dev.dwp.cli.status;

import dev.dwp.cli.api.Dwp;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Page.Tone;
import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.envelope.Commands;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.status.Progress;
import dev.dwp.domain.status.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Several plans, a line for each. If just one is unfinished, it is the one that other verbs mean, and is shown too. */
final class Overview {
    private final Dwp dwp;
    private final List<Json> summaries = new ArrayList<>();
    private final List<List<Object>> rows = new ArrayList<>();
    private final List<Path> unfinished = new ArrayList<>();
    private boolean anyUnreadable;

    Overview(Dwp dwp, List<Path> folders) {
        this.dwp = dwp;
        for (Path folder : folders) {
            String name = folder.getFileName().toString();
            try {
                add(name, folder, dwp.status(folder, dwp.plan(folder).commands()));
            } catch (DwpException e) {
                anyUnreadable = true;
                summaries.add(Json.object()
                        .put("plan", name)
                        .put("error", e.getMessage())
                        .build());
                rows.add(List.of(name, Tone.BAD.of("unreadable"), "", "", "see `dwp doctor`"));
            }
        }
    }

    private void add(String name, Path folder, Status status) {
        summaries.add(status.summary());
        Progress tasks = status.tasksDone();
        rows.add(List.of(
                name,
                Tones.of(status.phase()),
                tasks.done() + "/" + tasks.total(),
                Figures.cost(status).or(() -> Figures.tokens(status)).orElse(""),
                Tone.NOTICE.of(status.needs().isEmpty() ? "" : "needs you")));
        if (status.next().isPresent()) {
            unfinished.add(folder);
        }
    }

    Json toJson() {
        return Json.object().put("plans", summaries).build();
    }

    String text(Page page, boolean all) {
        page.heading("Plans").table(rows).line();
        return unfinished.size() == 1 && !anyUnreadable
                ? new StatusScreen(dwp.status(unfinished.get(0), Commands.ANY_PLAN), page, all).text()
                : HeldPlans.besides(Optional.empty(), dwp, page)
                        .line("`dwp status --plan NUMBER` shows one of them.")
                        .toString();
    }
}
