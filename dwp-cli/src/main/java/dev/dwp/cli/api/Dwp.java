package dev.dwp.cli.api;

import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.adapters.fs.repository.Repository;
import dev.dwp.domain.abilities.EffectiveAbilities;
import dev.dwp.domain.base.Diagnostics;
import java.util.Optional;

/** The entry point of the Java API, and the one place where use cases get their adapters. One serves one call. */
public final class Dwp {
    private final Invocation invocation;
    private final Diagnostics diagnostics;
    private final Machine machine;
    private final DurableFiles files;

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
