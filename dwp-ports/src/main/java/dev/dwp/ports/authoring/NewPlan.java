package dev.dwp.ports.authoring;

import dev.dwp.domain.authoring.Drafting;
import dev.dwp.domain.authoring.PlanShelf;
import dev.dwp.domain.authoring.WrittenPlan;
import dev.dwp.domain.base.Timestamp;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.ContractReader;
import dev.dwp.domain.contract.PlanName;
import dev.dwp.domain.json.CanonicalJson;
import dev.dwp.domain.json.Json;
import dev.dwp.ports.plan.Contracts;
import dev.dwp.ports.plan.Plan;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Makes a plan from Markdown.
 *
 * @param opener gives the plan in a folder
 */
public record NewPlan(PlanShelf shelf, Function<Path, Plan> opener, CanonicalJson canonical, Clock clock) {
    /** The contract that {@link #create} would adopt now. Nothing is written. */
    public Contract preview(WrittenPlan written, String authority) {
        return new ContractReader(canonical)
                .read(
                        draft(written, written.nameAfter(shelf.names()), authority),
                        written.source().name());
    }

    /** The plans that were made from the same title. */
    public List<String> namesakes(WrittenPlan written) {
        return shelf.names().stream().filter(written::isNamesakeOf).toList();
    }

    /** Materializes it under the next number, approved by the authority. */
    public Plan create(WrittenPlan written, String authority) {
        return opener.apply(shelf.add(
                written::nameAfter,
                written.source().markdown(),
                (name, folder) -> opener.apply(folder)
                        .contracts()
                        .materialize(
                                new Contracts.Draft(
                                        draft(written, name, authority),
                                        written.source().name()),
                                Optional.empty(),
                                Optional.empty())));
    }

    private Json draft(WrittenPlan written, PlanName name, String authority) {
        return Drafting.first(written, name, authority, Timestamp.of(clock.instant()));
    }
}
