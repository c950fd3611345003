package dev.dwp.cli;

import dev.dwp.cli.api.Invocation;
import dev.dwp.cli.api.Machine;
import dev.dwp.cli.authoring.AuthoringVerbs;
import dev.dwp.cli.budget.BudgetVerbs;
import dev.dwp.cli.config.AbilityVerbs;
import dev.dwp.cli.config.ConfigVerbs;
import dev.dwp.cli.context.CheckingVerbs;
import dev.dwp.cli.context.ContextVerbs;
import dev.dwp.cli.frame.Catalogue;
import dev.dwp.cli.frame.Dispatcher;
import dev.dwp.cli.frame.VerbGroup;
import dev.dwp.cli.hosts.HostVerbs;
import dev.dwp.cli.records.RecordVerbs;
import dev.dwp.cli.resident.ResidentVerbs;
import dev.dwp.cli.status.StatusVerbs;
import dev.dwp.cli.work.WorkVerbs;
import java.util.ArrayList;
import java.util.List;

/** The command line as a function, shared by {@code main}, the resident process, the demo and tests. */
public final class Cli {
    private Cli() {}

    /** For a {@code main} to call first. */
    public static void prepareJvm() {
        // picocli would otherwise load converters for these types by reflection; no option has one.
        System.setProperty("picocli.converters.excludes", "java.(sql|time|nio).*");
    }

    public static Catalogue catalogue() {
        List<VerbGroup> groups = new ArrayList<>();
        groups.add(new AuthoringVerbs());
        groups.add(new ContextVerbs());
        groups.add(new WorkVerbs());
        groups.add(new BudgetVerbs());
        groups.add(new CheckingVerbs());
        groups.add(new RecordVerbs());
        groups.add(new HostVerbs());
        groups.add(new AbilityVerbs());
        groups.add(new ConfigVerbs());
        groups.add(new StatusVerbs());
        groups.add(new ResidentVerbs());
        return new Catalogue(groups);
    }

    public static int run(List<String> args, Invocation invocation, Machine machine) {
        return new Dispatcher(catalogue(), invocation, machine).run(args);
    }
}
