package dev.dwp.domain.abilities;

/** What a probe found. */
public sealed interface Sighting {
    /** Installed. The {@code report} is the command's output, or the file that holds the interface number. */
    record Present(String report) implements Sighting {}

    record Absent(String why) implements Sighting {}

    /** An older release is installed, from before the addon had an interface. */
    record Legacy() implements Sighting {}
}
