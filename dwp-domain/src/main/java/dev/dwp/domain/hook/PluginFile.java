package dev.dwp.domain.hook;

import dev.dwp.domain.base.Text;
import java.util.HexFormat;

/**
 * A plugin that is a file of its own.
 *
 * @param template its source, whose first line marks the file as ours and where {@code "@DWP@"} stands for the launcher
 */
public record PluginFile(String file, String template) implements Installation {
    public String source(String launcher) {
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < launcher.length(); i++) {
            char c = launcher.charAt(i);
            literal.append(
                    c == '"' || c == '\\' || Text.isControl(c)
                            ? "\\u" + HexFormat.of().toHexDigits(c)
                            : c);
        }
        return template.replace("@DWP@", literal);
    }

    public boolean isOurs(String source) {
        return source.contains(template.substring(0, template.indexOf('\n')));
    }
}
