package dev.dwp.domain.manifest;

import dev.dwp.domain.base.Text;
import dev.dwp.domain.base.Word;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

/** Builds one part of a page. Recorded text goes through {@link #text} or {@link #code}, and so stays text. */
final class Markdown {
    private static final String ALWAYS_ESCAPED = "\\`*[<~";

    private final StringBuilder out = new StringBuilder();

    Markdown(String heading) {
        out.append(heading).append("\n\n");
    }

    /** Prose on one line, with nothing that opens a block, a link, an image or a tag. */
    static String text(String recorded) {
        String line = Text.oneLine(recorded);
        StringBuilder escaped = new StringBuilder(line.length());
        boolean onlyDigitsSoFar = true;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean opensBlock = i == 0 ? "#>+-=|".indexOf(c) >= 0 : onlyDigitsSoFar && (c == '.' || c == ')');
            boolean opensEmphasis = c == '_' && (i == 0 || !Character.isLetterOrDigit(line.charAt(i - 1)));
            boolean opensEntity = c == '&'
                    && i + 1 < line.length()
                    && (line.charAt(i + 1) == '#' || Character.isLetter(line.charAt(i + 1)));
            if (opensBlock || opensEmphasis || opensEntity || ALWAYS_ESCAPED.indexOf(c) >= 0) {
                escaped.append('\\');
            }
            escaped.append(c);
            onlyDigitsSoFar &= Character.isDigit(c);
        }
        return escaped.toString();
    }

    /** A code span on one line, fenced by more backticks than it holds. */
    static String code(Object recorded) {
        String line = Text.oneLine(recorded.toString());
        String fence = "`";
        while (line.contains(fence)) {
            fence += "`";
        }
        String padding = fence.length() > 1 || line.isEmpty() ? " " : "";
        return fence + padding + line + padding + fence;
    }

    static String codes(Collection<?> items) {
        StringJoiner list = new StringJoiner(", ").setEmptyValue("none");
        for (Object item : items) {
            list.add(code(item instanceof Word word ? word.word() : item));
        }
        return list.toString();
    }

    Markdown paragraph(String markdown) {
        out.append(markdown).append("\n\n");
        return this;
    }

    Markdown item(String markdown) {
        out.append("- ").append(markdown).append('\n');
        return this;
    }

    Markdown subItem(String markdown) {
        out.append("  ");
        return item(markdown);
    }

    /** An item for each piece of recorded text, after a label. */
    Markdown items(String label, List<String> recorded) {
        for (String each : recorded) {
            item(label + ": " + text(each));
        }
        return this;
    }

    @Override
    public String toString() {
        return out.toString().stripTrailing() + "\n";
    }
}
