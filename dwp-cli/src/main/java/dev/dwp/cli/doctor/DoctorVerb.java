package dev.dwp.cli.doctor;

import dev.dwp.adapters.fs.repository.Repository;
import dev.dwp.cli.api.Dwp;
import dev.dwp.cli.api.Hosts;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Page.Tone;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks everything that a plan relies on, and changes nothing. */
public final class DoctorVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Check the set-up, and say how to fix each finding; exit 1 on a problem.", "dwp doctor");
    }

    @Override
    public int run(Call call) {
        Findings findings = new Findings();
        Dwp dwp = new Dwp(call.invocation(), findings, call.dwp().machine());
        new SetupChecks(dwp, findings).run();
        Optional<Repository> repository = dwp.repository();
        if (repository.isPresent()) {
            List<Path> plans = call.has("--plan")
                    ? List.of(dwp.plans().locate(call.option("--plan")))
                    : repository.get().planFolders();
            List<Path> unfinished = new PlanChecks(dwp, findings).run(plans);
            try (Hosts hosts = dwp.hosts()) {
                new HostChecks(dwp, hosts, findings).run(repository.get(), unfinished);
            }
        }
        boolean healthy = findings.count(Finding.Level.PROBLEM) == 0;
        call.report(
                Json.object()
                        .put("healthy", healthy)
                        .put("findings", findings.all())
                        .build(),
                page -> write(page, findings));
        return Exit.doneIf(healthy);
    }

    private static void write(Page page, Findings findings) {
        List<List<?>> rows = new ArrayList<>();
        for (Finding finding : findings.all()) {
            Tone tone = switch (finding.level()) {
                case OK -> Tone.GOOD;
                case WARNING -> Tone.NOTICE;
                case PROBLEM -> Tone.BAD;
            };
            rows.add(List.of(tone.of(finding.level().word()), finding.area(), finding.what()));
            finding.fix().ifPresent(fix -> rows.add(List.of("", "", Tone.COMMAND.of("Fix: " + fix))));
        }
        page.table(rows)
                .line()
                .line(
                        Text.count(findings.count(Finding.Level.PROBLEM), "problem"), ", ",
                        Text.count(findings.count(Finding.Level.WARNING), "warning"), ". Nothing was changed.");
    }
}
