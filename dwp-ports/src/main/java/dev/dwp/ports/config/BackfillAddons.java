package dev.dwp.ports.config;

import dev.dwp.domain.abilities.AddonDetector;
import dev.dwp.domain.abilities.AddonKey;
import dev.dwp.domain.abilities.AddonPack;
import dev.dwp.domain.abilities.Probe;
import dev.dwp.domain.abilities.Sighting;
import dev.dwp.domain.base.Diagnostics;
import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.config.ConfigFile;
import dev.dwp.domain.config.ConfigStore;
import dev.dwp.domain.config.ConfigWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds addons whose files are in the repository, but which its configuration does not name. It runs no command. */
public final class BackfillAddons {
    private final ReadConfiguration configuration;
    private final ConfigStore repository;
    private final AddonPack pack;
    private final AddonDetector detector;
    private final Diagnostics diagnostics;

    public BackfillAddons(
            ReadConfiguration configuration,
            ConfigStore repository,
            AddonPack pack,
            AddonDetector detector,
            Diagnostics diagnostics) {
        this.configuration = configuration;
        this.repository = repository;
        this.pack = pack;
        this.detector = detector;
        this.diagnostics = diagnostics;
    }

    /** In key order. */
    public List<AddonKey> propose() {
        ConfigFile file = configuration.read().repository();
        return Stream.of(AddonKey.values())
                .filter(key -> !file.names(key) && isInRepository(key))
                .toList();
    }

    /** Enables what {@link #propose} finds, and returns it. */
    public List<AddonKey> record() {
        List<AddonKey> found = propose();
        if (!found.isEmpty()) {
            new ConfigWriter(repository, diagnostics).adopt(found);
        }
        return found;
    }

    private boolean isInRepository(AddonKey key) {
        try {
            Optional<Probe> probe = pack.descriptor(key).probe().withinRepository();
            return probe.isPresent() && detector.detect(List.of(probe.get())).get(0) instanceof Sighting.Present;
        } catch (DwpException e) {
            diagnostics.warn(e.getMessage() + "; addon " + key.word() + " was not looked for");
            return false;
        }
    }
}
