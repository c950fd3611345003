package dev.dwp.domain.process;

import dev.dwp.domain.base.Shell;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.JsonArray;
import dev.dwp.domain.json.JsonText;
import java.util.List;

/** Something to run: a line for the shell, or a program and its arguments. */
public sealed interface Command {
    /** The command as it is recorded. */
    String text();

    /** The base name of its first word, which is what a contract allows. */
    String program();

    /** A line that goes through {@code /bin/sh}. */
    record ShellLine(String text) implements Command {
        @Override
        public String program() {
            String line = text.strip();
            StringBuilder word = new StringBuilder();
            char quote = 0;
            for (int i = 0; i < line.length(); i++) {
                char c = line.charAt(i);
                if (quote == 0 && (Character.isWhitespace(c) || ";&|<>".indexOf(c) >= 0)) {
                    break;
                } else if (c == quote) {
                    quote = 0;
                } else if (quote == 0 && (c == '"' || c == '\'')) {
                    quote = c;
                } else {
                    word.append(c);
                }
            }
            return baseName(word.toString());
        }
    }

    /** A program and its arguments, which no shell sees. */
    record Argv(List<String> words) implements Command {
        @Override
        public String text() {
            return Shell.join(words);
        }

        @Override
        public String program() {
            return baseName(words.get(0));
        }
    }

    /** A JSON string is a shell line, and an array is a program and its arguments. */
    static Command read(Field field) {
        if (field.json() instanceof JsonText) {
            return new ShellLine(field.text());
        } else if (field.json() instanceof JsonArray) {
            return new Argv(field.notEmpty().list(Field::string));
        }
        throw field.invalid("must be a command: a string, or a list of strings");
    }

    private static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
