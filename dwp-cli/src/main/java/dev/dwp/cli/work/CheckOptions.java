package dev.dwp.cli.work;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.PlanOptions;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.UsageException;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.process.Command;
import dev.dwp.ports.plan.Check;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What the verbs that run checks have in common. */
public final class CheckOptions {
    private static final String TIMEOUT = "--timeout";

    private CheckOptions() {}

    static Syntax addTo(Syntax syntax) {
        return addTimeout(syntax.required(PlanOptions.TASK, "TASK", "The task.")
                .required("--criterion", "CRITERION", "A criterion that the task declares."));
    }

    public static Syntax addTimeout(Syntax syntax) {
        return syntax.option(
                TIMEOUT, "SECONDS", "End the whole process tree after this long, and record 124 (default: 600).");
    }

    static Check read(Call call, Optional<Command> command) {
        return new Check(PlanOptions.requiredTask(call), PlanOptions.criterion(call), command, timeout(call));
    }

    public static Duration timeout(Call call) {
        Duration timeout = Check.DEFAULT_TIMEOUT;
        if (call.has(TIMEOUT)) {
            if (!call.value(TIMEOUT).matches("0*[1-9]\\d{0,7}")) {
                throw new UsageException(TIMEOUT + " takes a whole number of seconds, 1 or more, not "
                        + Text.quote(call.value(TIMEOUT)));
            }
            timeout = Duration.ofSeconds(Long.parseLong(call.value(TIMEOUT)));
        }
        return timeout;
    }

    public static void showLastLines(Page page, List<String> lines) {
        for (String line : lines) {
            // Colour codes would otherwise show as stray letters once their escape is taken out.
            page.line(Page.Tone.FAINT.of("  | "), line.replaceAll("\u001b\\[[0-9;]*m", ""));
        }
    }
}
