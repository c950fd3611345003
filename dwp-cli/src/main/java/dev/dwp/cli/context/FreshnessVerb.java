package dev.dwp.cli.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dwp.adapters.fs.io.InputFiles;
import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.manifest.Freshness;
import java.nio.file.Path;
import java.util.regex.Pattern;

final class FreshnessVerb implements Verb {
    @Override
    public Syntax syntax() {
        return Syntax.of(
                        "Tell whether a saved summary still holds; exit 1 if it is stale.",
                        "dwp freshness --summary handoff.md")
                .warm()
                .required("--summary", "FILE", "A manifest (JSON or Markdown), or JSON with its inputs_fingerprint.")
                .option(PlanOptions.TASK, "TASK", "The task (default: the summary's own, else the current one).");
    }

    @Override
    public int run(Call call) {
        Freshness freshness = call.plan().context().freshness(summary(call.path("--summary")), PlanOptions.task(call));
        call.report(freshness.toJson(), freshness.verdict() + ": " + freshness.reason());
        return Exit.doneIf(freshness.isFresh());
    }

    private static Freshness.Summary summary(Path file) {
        byte[] content = InputFiles.read(file, 256 << 20);
        String text = new String(content, UTF_8);
        return Pattern.compile("\uFEFF?\\s*\\{").matcher(text).lookingAt()
                ? Freshness.Summary.ofJson(JsonReader.parse(content, file.toString()))
                : Freshness.Summary.ofMarkdown(text);
    }
}
