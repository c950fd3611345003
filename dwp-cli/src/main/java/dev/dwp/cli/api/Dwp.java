package dev.dwp.cli.api;

import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.adapters.fs.plan.PlanImport;
import dev.dwp.adapters.fs.repository.Repository;
import dev.dwp.domain.abilities.EffectiveAbilities;
import dev.dwp.domain.base.Diagnostics;
import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.base.Nullable;
import dev.dwp.ports.plan.Plan;
import java.nio.file.Path;
import java.util.Optional;

/** The entry point of the Java API, and the one place where use cases get their adapters. One serves one call. */
public final class Dwp {
    private final Invocation invocation;
    private final Diagnostics diagnostics;
    private final Machine machine;
    private final DurableFiles files;
    private @Nullable Plans plans;

    public Dwp(Invocation invocation, Diagnostics diagnostics, Machine machine) {
        this.invocation = invocation;
        this.diagnostics = diagnostics;
        this.machine = machine;
        this.files = new DurableFiles(machine.disk());
    }

    public Invocation invocation() {
        return invocation;
    }

    public Diagnostics diagnostics() {
        return diagnostics;
    }

    public Machine machine() {
        return machine;
    }

    public DurableFiles files() {
        return files;
    }

    public Plans plans() {
        if (plans == null) {
            plans = new Plans(this);
        }
        return plans;
    }

    /** The plan chosen by folder, name or number; without a choice, the one that is evidently meant. */
    public Plan plan(Optional<String> selector) {
        return plan(plans().locate(selector));
    }

    public Plan plan(Path folder) {
        return plans().open(folder, AbilityOptions.NONE);
    }

    /** Places an exported plan in the caller's repository, and returns its folder. */
    public Path importPlan(Path export) {
        return new PlanImport(requireRepository(), files, diagnostics).from(export);
    }

    public Repository requireRepository() {
        return repository()
                .orElseThrow(() -> new DwpException(
                        invocation.folder() + " is in no repository; go to one, or run `dwp init` here"));
    }

    public Hosts hosts() {
        return new Hosts(this);
    }

    public Config config(Optional<Repository> repository) {
        return new Config(this, repository);
    }

    /** The effective abilities. They remember what they detect, so keep them for one call only. */
    public EffectiveAbilities abilities(Optional<Repository> repository, AbilityOptions options) {
        Config config = config(repository);
        return config.abilities(config.reader().read(), options, diagnostics);
    }

    /** The repository around the caller's folder, if there is one. */
    public Optional<Repository> repository() {
        return Repository.around(invocation.folder(), invocation.home());
    }
}
