package dev.dwp.cli.context;

import dev.dwp.adapters.fs.journal.RecordFiles;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.DraftReview;
import dev.dwp.domain.contract.Revision;
import dev.dwp.domain.json.Json;
import java.util.List;
import java.util.Optional;

final class ValidateContractVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of("Check a contract; exit 1 if it is not valid.", "dwp validate-contract draft.json")
                .warm()
                .argument("FILE", "The contract.")
                .repeated("--parent", "FILE", "An earlier revision; its parent must be among these.")
                .flag("--recorded", "It is already in use: skip the checks that apply only to a draft.");
    }

    @Override
    public int run(Call call) {
        String source = call.path("FILE").toString();
        Contract contract = RecordFiles.contract(call.path("FILE"));
        List<Contract> earlier = call.values("--parent").stream()
                .map(file -> RecordFiles.contract(call.invocation().path(file)))
                .toList();
        if (!earlier.isEmpty()) {
            Contract parent = earlier.stream()
                    .filter(each -> contract.parent().equals(Optional.of(each.id())))
                    .findFirst()
                    .orElse(earlier.get(earlier.size() - 1));
            new Revision(parent, contract).check(source);
        }
        List<String> warnings = call.has("--recorded") ? List.of() : DraftReview.check(contract, source);
        warnings.forEach(warning -> call.dwp().diagnostics().warn(source + ": " + warning));
        call.report(
                Json.object()
                        .put("valid", true)
                        .put("contract_id", contract.id())
                        .put("revision", contract.revision())
                        .put("warnings", warnings)
                        .build(),
                "Valid: " + contract.plan() + ", revision " + contract.revision() + ", contract "
                        + contract.id().brief() + ".");
        return Exit.DONE;
    }
}
