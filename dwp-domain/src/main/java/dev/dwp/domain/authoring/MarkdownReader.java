package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Port;
import java.util.List;

/** Parses Markdown. */
@Port
public interface MarkdownReader {
    /** The lines in order, without comments, and without the code blocks that stand outside any list. */
    List<Line> outline(String markdown);
}
