package dev.dwp.cli.frame;

import dev.dwp.cli.api.Invocation;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code --help} prints. */
final class Help {
    private static final List<String> EVERYDAY =
            List.of("new", "status", "manifest", "start", "gate", "note", "complete", "budget set");

    private final Catalogue catalogue;
    private final Page page;

    Help(Catalogue catalogue, Invocation invocation) {
        this.catalogue = catalogue;
        this.page = new Page(invocation);
    }

    String overview() {
        page.line("dwp runs Deep Work Plans: context for each task, evidence, and a budget.")
                .line()
                .line("Usage: dwp [--plan PLAN] VERB [options]");
        page.heading("Everyday").table(summaries(EVERYDAY));
        for (VerbGroup group : catalogue.groups()) {
            page.heading(group.title());
            wrap(group.names().stream()
                    .map(name -> name.split(" ")[0])
                    .distinct()
                    .toList());
        }
        return page.line()
                .line("`dwp VERB --help` gives a verb's options and an example. New here? `dwp demo`.")
                .toString();
    }

    String family(String word) {
        return page.line("Usage: dwp " + word + " VERB [options]")
                .line()
                .table(summaries(catalogue.family(word)))
                .line()
                .line("`dwp " + word + " VERB --help` gives a verb's options and an example.")
                .toString();
    }

    static String verb(String name, Syntax syntax) {
        CommandSpec spec = syntax.spec().name("dwp " + name);
        spec.usageMessage().description(syntax.summary(), "").sortOptions(false).sortSynopsis(false);
        String examples = "\nExample:\n  " + String.join("\n  ", syntax.examples()) + "\n";
        return new CommandLine(spec).getUsageMessage(Ansi.OFF) + examples;
    }

    private List<List<String>> summaries(List<String> names) {
        return names.stream()
                .flatMap(name -> catalogue.find(name).stream()
                        .map(verb -> List.of(name, verb.syntax().summary())))
                .toList();
    }

    private void wrap(List<String> words) {
        StringBuilder line = new StringBuilder();
        for (String word : words) {
            if (line.length() + word.length() + 2 > page.columns()) {
                page.line(line);
                line.setLength(0);
            }
            line.append("  ").append(word);
        }
        page.line(line);
    }
}
