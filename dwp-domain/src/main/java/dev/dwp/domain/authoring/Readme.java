package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Port;
import java.util.Optional;

/** The Markdown that a plan was made from. */
@Port
public interface Readme {
    Optional<PlanSource> read();

    /** Only the holder of the plan's lock may call this. */
    void replace(String markdown);

    /** Keeps a copy of a wording, unless it is the last that was kept. Only the holder of the lock may call this. */
    void keep(String markdown);

    /** The wording last kept, which an edit of the README itself leaves as it was. */
    Optional<PlanSource> lastKept();
}
