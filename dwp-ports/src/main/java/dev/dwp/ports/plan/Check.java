package dev.dwp.ports.plan;

import dev.dwp.domain.process.Command;
import dev.dwp.domain.contract.CriterionId;
import java.time.Duration;
import java.util.Optional;
import dev.dwp.domain.contract.TaskId;
/**
 * A request to run a criterion's check.
 *
 * @param command what to run in place of the declared check
 */
public record Check(TaskId task, CriterionId criterion, Optional<Command> command, Duration timeout) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(600);

    /** The declared check, with the default timeout. */
    public static Check declared(TaskId task, CriterionId criterion) {
        return new Check(task, criterion, Optional.empty(), DEFAULT_TIMEOUT);
    }
}
