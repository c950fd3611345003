package dev.dwp.domain.base;

import java.util.List;
import java.util.StringJoiner;

/** Writes commands that a POSIX shell runs exactly as printed. */
public final class Shell {
    private static final String SAFE_PUNCTUATION = "_-./:@%+,";

    private Shell() {}

    public static String quote(String word) {
        return isBare(word) ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        StringJoiner line = new StringJoiner(" ");
        for (String word : words) {
            line.add(quote(word));
        }
        return line.toString();
    }

    private static boolean isBare(String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || SAFE_PUNCTUATION.indexOf(c) >= 0)) {
                return false;
            }
        }
        return !word.isEmpty();
    }
}
