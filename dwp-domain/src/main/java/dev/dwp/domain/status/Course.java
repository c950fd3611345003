package dev.dwp.domain.status;

import dev.dwp.domain.base.Amount;
import dev.dwp.domain.contract.LimitId;
import java.time.Instant;
import java.util.List;

/** How the use of one limit, and the limit itself, moved over time. It has no points until something is counted. */
public record Course(LimitId limit, List<Point> points) {
    /** What had been used by a moment, and what the contract then allowed. */
    public record Point(Instant at, Amount used, Amount allowed) {}
}
