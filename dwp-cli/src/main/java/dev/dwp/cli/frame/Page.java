package dev.dwp.cli.frame;

import dev.dwp.cli.api.Invocation;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.base.Word;
import java.util.ArrayList;
import java.util.List;

/** Text for a person. Whatever is put on it stays text: it cannot add a line or send the terminal a command. */
public final class Page {
    /** How a piece of text is set off where there is colour. */
    public enum Tone {
        PLAIN(""),
        STRONG("1"),
        FAINT("2"),
        GOOD("32"),
        NOTICE("33"),
        BAD("31");

        private final String code;

        Tone(String code) {
            this.code = code;
        }

        public Span of(Object text) {
            return new Span(text.toString(), this);
        }
    }

    /** A piece of text in a tone. Anything else that is put on a page is plain. */
    public record Span(String text, Tone tone) {}

    private final StringBuilder text = new StringBuilder();
    private final boolean colour;
    private final int columns;

    public Page(Invocation invocation) {
        this.colour =
                invocation.terminal().out() && invocation.variable("NO_COLOR").isEmpty();
        this.columns = invocation.terminal().columns();
    }

    public int columns() {
        return columns;
    }

    public Page line(Object... parts) {
        for (Object part : parts) {
            append(part);
        }
        text.append('\n');
        return this;
    }

    /** A heading, set apart from what is above it. */
    public Page heading(String title) {
        return (text.isEmpty() ? this : line()).line(Tone.STRONG.of(title));
    }

    /** Rows of cells in aligned columns, indented. */
    public Page table(List<? extends List<?>> rows) {
        List<Integer> widths = new ArrayList<>();
        for (List<?> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(column, Math.max(widths.get(column), width(row.get(column))));
            }
        }
        for (List<?> row : rows) {
            int gap = 2;
            for (int column = 0; column < row.size(); column++) {
                Object cell = row.get(column);
                if (width(cell) > 0) {
                    text.append(" ".repeat(gap));
                    append(cell);
                    gap = 0;
                }
                gap += widths.get(column) - width(cell) + 2;
            }
            line();
        }
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private void append(Object part) {
        Span span = span(part);
        boolean toned = colour && span.tone() != Tone.PLAIN;
        text.append(toned ? "\u001b[" + span.tone().code + "m" : "");
        for (int i = 0; i < span.text().length(); i++) {
            char c = span.text().charAt(i);
            text.append(Text.isControl(c) ? ' ' : c);
        }
        text.append(toned ? "\u001b[0m" : "");
    }

    private static int width(Object cell) {
        return Text.length(span(cell).text());
    }

    private static Span span(Object part) {
        return part instanceof Span span ? span : Tone.PLAIN.of(part instanceof Word word ? word.word() : part);
    }
}
