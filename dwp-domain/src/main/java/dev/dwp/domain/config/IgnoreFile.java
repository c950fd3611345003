package dev.dwp.domain.config;

import dev.dwp.domain.base.Port;
import java.util.function.UnaryOperator;

/** The repository's own {@code .gitignore}. */
@Port
public interface IgnoreFile {
    /** Empty if there is no file. */
    String read();

    /** Replaces the text by what {@code edit} makes of it, and says whether that changed anything. */
    boolean update(UnaryOperator<String> edit);
}
