package dev.dwp.domain.hook;

import dev.dwp.domain.base.Text;
import java.util.HexFormat;

/**
 * A plugin that is a file of its own.
 *
 * @param template its source, whose first line marks the file as ours and where {@code "@DWP@"} stands for the launcher
 *     and {@code "@JAVA_HOME@"} for its Java
 */
public record PluginFile(String file, String template) implements Installation {
    public String source(Launcher launcher) {
        return template.replace("@JAVA_HOME@", literal(launcher.javaHome())).replace("@DWP@", literal(launcher.path()));
    }

    private static String literal(String text) {
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            literal.append(
                    c == '"' || c == '\\' || Text.isControl(c)
                            ? "\\u" + HexFormat.of().toHexDigits(c)
                            : c);
        }
        return literal.toString();
    }

    public boolean isOurs(String source) {
        return source.contains(template.substring(0, template.indexOf('\n')));
    }
}
