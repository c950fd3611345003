package dev.dwp.domain.meter;

import java.util.List;

/** Says what the rows of one log mean. It gets them in order. */
@FunctionalInterface
public interface RowReader {
    /** The requests that a row reports, often none. A row that makes it throw is counted as unreadable. */
    List<Request> read(Row row);
}
