package dev.dwp.cli.frame;

import java.util.List;

/** The verbs of one area. Only the verb that is called gets loaded, which matters in a cold JVM. */
public interface VerbGroup {
    /** The heading under which help lists them. */
    String title();

    /** Their names; a name may have two words, as in "config show". */
    List<String> names();

    /** The verb with one of those names. */
    Verb verb(String name);
}
