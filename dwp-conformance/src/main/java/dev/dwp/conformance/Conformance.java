package dev.dwp.conformance;

import dev.dwp.conformance.program.Program;
import dev.dwp.conformance.report.JUnitReport;
import dev.dwp.conformance.report.JsonReport;
import dev.dwp.conformance.report.Rerun;
import dev.dwp.conformance.report.TextReport;
import dev.dwp.conformance.suite.Coverage;
import dev.dwp.conformance.suite.Runner;
import dev.dwp.conformance.suite.Suite;
import dev.dwp.conformance.suite.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line of the suite. */
@Command(
        name = "dwp-conformance",
        description = "Checks a program against the Deep Work Plan standard's resources and abilities.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"", "Example: dwp-conformance --command bin/dwp --level MUST", "Exit 1 when a MUST fails."})
final class Conformance {
    private static final int MUST_FAILED = 1;
    private static final int NOT_RUN = 2;

    private final Path folder;
    private final Map<String, String> environment;
    private final List<String> ownName;

    @Mixin
    private Target target = new Target();

    @Mixin
    private Filters filters = new Filters();

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the report as JSON.")
    private Optional<Path> json = Optional.empty();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the report as JUnit XML.")
    private Optional<Path> junit = Optional.empty();

    @Option(names = "--jobs", paramLabel = "N", description = "Cases at a time (one more than there are processors).")
    private int jobs = Runtime.getRuntime().availableProcessors() + 1;

    @Option(names = "--keep", description = "Keep the cases' folders, and say where they are.")
    private boolean keep;

    @Option(names = "--list", description = "Print the requirements and their cases, and run nothing.")
    private boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this page.")
    private boolean help;

    Conformance(Path folder, Map<String, String> environment, List<String> ownName) {
        this.folder = folder;
        this.environment = environment;
        this.ownName = ownName;
    }

    int execute(PrintWriter out, PrintWriter err, String... args) {
        CommandLine parser = new CommandLine(this).setCaseInsensitiveEnumValuesAllowed(true);
        try {
            parser.parseArgs(args);
            if (help) {
                parser.usage(out);
                return 0;
            }
            return run(out);
        } catch (ParameterException | BadUsage e) {
            err.println("error: " + e.getMessage());
        } catch (IOException | InterruptedException e) {
            err.println("error: " + e);
        } finally {
            out.flush();
        }
        return NOT_RUN;
    }

    private int run(PrintWriter out) throws IOException, InterruptedException {
        Suite whole = Suite.load();
        Suite suite = filters.apply(whole);
        Coverage coverage = new Coverage(whole);
        Rerun rerun = new Rerun(
                Stream.concat(ownName.stream(), target.words().stream()).toList());
        TextReport text = new TextReport(out, coverage, rerun);
        if (list) {
            text.list(suite);
            return 0;
        } else if (jobs < 1) {
            throw new BadUsage("--jobs must be at least 1");
        }
        Map<String, String> passedOn = target.environment(environment);
        Program program = target.program(new Launchers(folder, passedOn.getOrDefault("PATH", "")), whole.verbs());
        // The reports are opened first, so that a wrong path does not cost a whole run.
        try (Writer jsonFile = open(json);
                Writer junitFile = open(junit);
                Scratch scratch = Scratch.create(keep, out)) {
            List<Verdict> verdicts = new Runner(program, scratch.path(), passedOn).run(suite, jobs, text::add);
            text.summarize(verdicts);
            JsonReport.of(verdicts, coverage, rerun).write(jsonFile);
            new JUnitReport(verdicts, rerun).write(junitFile);
            return Verdict.anyMustFailed(verdicts) ? MUST_FAILED : 0;
        }
    }

    private Writer open(Optional<Path> report) throws IOException {
        if (report.isEmpty()) {
            return Writer.nullWriter();
        }
        Path file = folder.resolve(report.get());
        Files.createDirectories(file.resolve("..").normalize());
        return Files.newBufferedWriter(file);
    }
}
