package dev.dwp.conformance.program;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a call gave. */
public record Answer(int exit, String out, String err) {
    private static final int FIRST_SHELL_FAILURE = 126;

    /** How Python, the JVM, Node, Go and Rust report an error that nothing caught. */
    private static final Pattern STACK_TRACE = Pattern.compile(
            "^(Traceback \\(most recent|\\s+at \\S.*:\\d+\\)?$|goroutine \\d+ \\[|thread '.*panicked at)",
            Pattern.MULTILINE);

    /** A crash is no refusal, nor is a shell's 126 or 127 for what it could not start, nor a signal. */
    public boolean isCrash() {
        return exit >= FIRST_SHELL_FAILURE || STACK_TRACE.matcher(err).find();
    }

    /** The standard counts warnings without fixing their wording. */
    public long warnings() {
        return err.lines()
                .filter(line -> line.toLowerCase(Locale.ROOT).contains("warn"))
                .count();
    }
}
