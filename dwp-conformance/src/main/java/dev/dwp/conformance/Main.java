package dev.dwp.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** The runnable jar's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        String jar = System.getProperty("java.class.path");
        Conformance command =
                new Conformance(Path.of("").toAbsolutePath(), System.getenv(), List.of("java", "-jar", jar));
        System.exit(command.execute(
                new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }
}
