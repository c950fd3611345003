package dev.dwp.cli.records;

import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Person;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.Revision;
import dev.dwp.domain.journal.Confirmation;
import dev.dwp.domain.json.Json;
import dev.dwp.ports.plan.Contracts;
import dev.dwp.ports.plan.Plan;
import java.nio.file.Path;
import java.util.Set;

final class AmendVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Person.addOption(Syntax.of(
                        "Make a changed contract the next revision; it needs a person.",
                        "dwp amend --contract next.json --authority maintainer --note 'a stricter check'")
                .required("--contract", "FILE", "The changed contract; dwp sets its revision and ids.")
                .required("--authority", "NAME", "Who consents.")
                .required("--note", "WHY", "The reason for the change."));
    }

    @Override
    public int run(Call call) {
        Plan plan = call.plan();
        Path file = call.path("--contract");
        Contracts.Draft draft = new Contracts.Draft(JsonReader.read(file), file.toString());
        Revision revision = plan.contracts().preview(draft);
        Confirmation confirmation = Person.confirmation(
                call, "Approve revision " + revision.next().revision() + "?" + retiring(revision.invalidated()));
        Contracts.Amended amended = plan.contracts()
                .amend(draft, new Contracts.Consent(call.value("--authority"), call.value("--note"), confirmation));
        Contract live = amended.contract();
        call.report(
                Json.object()
                        .put("contract_id", live.id())
                        .put("revision", live.revision())
                        .put("changed", amended.changed())
                        .put("evidence_invalidated", amended.invalidated())
                        .build(),
                "Revision " + live.revision()
                        + (amended.changed() ? " is live." : " already says this; nothing changed.")
                        + retiring(amended.invalidated()));
        return Exit.DONE;
    }

    private static String retiring(Set<CriterionId> criteria) {
        return criteria.isEmpty() ? "" : " It retires the evidence of " + Text.join(", ", criteria) + ".";
    }
}
