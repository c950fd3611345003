package dev.dwp.domain.hook;

import dev.dwp.domain.base.Port;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/** A host's files in the repository, by their paths from its root. */
@Port
public interface HostFiles {
    Optional<String> text(String file);

    /** A blank file is an empty object; one that cannot be parsed is an error. */
    Optional<JsonObject> settings(String file);

    void write(String file, String text);

    void write(String file, JsonObject settings);

    void delete(String file);
}
