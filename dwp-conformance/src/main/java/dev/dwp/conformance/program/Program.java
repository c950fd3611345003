package dev.dwp.conformance.program;

import java.io.IOException;

/** An implementation of the standard's command line. Calls may come from several threads. */
@FunctionalInterface
public interface Program {
    /** Throws {@link NoAnswer} if the program cannot be started or does not end. */
    Answer call(Call call) throws IOException, InterruptedException;
}
