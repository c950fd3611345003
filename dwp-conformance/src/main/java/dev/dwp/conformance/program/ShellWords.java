package dev.dwp.conformance.program;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Quoting as a POSIX shell does it, without any expansion. */
public final class ShellWords {
    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|\\S)+");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Pattern PLAIN = Pattern.compile("[\\w./=:,@+-]+");

    private ShellWords() {}

    public static List<String> split(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    public static String join(List<String> words) {
        return words.stream()
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
