package dev.dwp.cli.frame;

/** One verb of the command line: a thin caller of a use case. */
public interface Verb {
    Syntax syntax();

    /** Runs the verb and returns its exit code. */
    int run(Call call);
}
