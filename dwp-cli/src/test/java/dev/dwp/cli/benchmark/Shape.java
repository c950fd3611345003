package dev.dwp.cli.benchmark;

import java.util.List;

/** The size of a generated repository, along each axis that could make {@code dwp} slow. */
public record Shape(
        String name, int tasks, int events, int files, long fileBytes, int revisions, int archives, int plans) {
    public static final Shape EVERYDAY = new Shape("everyday", 10, 250, 30, 8_000, 1, 0, 1);

    static final List<Shape> ALL = List.of(
            EVERYDAY,
            new Shape("long", 80, 12_000, 1_500, 12_000, 1, 0, 1),
            new Shape("huge", 250, 120_000, 8_000, 12_000, 1, 0, 1),
            new Shape("1000-tasks", 1_000, 8_000, 30, 8_000, 1, 0, 1),
            new Shape("50-revisions", 80, 2_000, 30, 8_000, 50, 0, 1),
            new Shape("300-archives", 30, 12_000, 30, 8_000, 1, 300, 1),
            new Shape("1GB-file", 10, 250, 1, 1L << 30, 1, 0, 1),
            new Shape("20-plans", 10, 1_000, 30, 8_000, 1, 0, 20));

    /** The task that is in progress in the last plan; every other task of every plan is done. */
    public String openTask() {
        return "T-part-" + tasks;
    }

    public String openCriterion() {
        return "AC-part-" + tasks;
    }
}
