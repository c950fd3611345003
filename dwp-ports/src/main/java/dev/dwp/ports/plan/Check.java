package dev.dwp.ports.plan;

import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.process.Command;
import java.time.Duration;
import java.util.Optional;

/**
 * A request to run a criterion's check.
 *
 * @param command what to run in place of the declared check
 */
public record Check(TaskId task, CriterionId criterion, Optional<Command> command, Duration timeout) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);

    /** The declared check, with the default timeout. */
    public static Check declared(TaskId task, CriterionId criterion) {
        return new Check(task, criterion, Optional.empty(), DEFAULT_TIMEOUT);
    }
}
