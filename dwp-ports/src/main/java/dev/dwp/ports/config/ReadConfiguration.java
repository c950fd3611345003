package dev.dwp.ports.config;

import dev.dwp.domain.base.Diagnostics;
import dev.dwp.domain.config.ConfigFile;
import dev.dwp.domain.config.ConfigStore;
import dev.dwp.domain.config.Configuration;
import java.util.Optional;

/** Reads the repository's and the user's configuration. Either may have no place to be. */
public final class ReadConfiguration {
    private final Optional<ConfigStore> repository;
    private final Optional<ConfigStore> user;
    private final Diagnostics diagnostics;

    public ReadConfiguration(Optional<ConfigStore> repository, Optional<ConfigStore> user, Diagnostics diagnostics) {
        this.repository = repository;
        this.user = user;
        this.diagnostics = diagnostics;
    }

    /** Never fails, and warns about each thing that it discards. */
    public Configuration read() {
        Configuration configuration = readQuietly();
        for (String warning : configuration.warnings()) {
            diagnostics.warn(warning);
        }
        return configuration;
    }

    /** For a caller that shows {@link Configuration#warnings} itself. */
    public Configuration readQuietly() {
        return new Configuration(fileOf(repository), fileOf(user));
    }

    private static ConfigFile fileOf(Optional<ConfigStore> store) {
        return store.isPresent() ? ConfigFile.read(store.get()) : ConfigFile.absent();
    }
}
