package dev.dwp.conformance.adapters;

import dev.dwp.adapters.process.ProcessAddonDetector;
import dev.dwp.domain.abilities.AddonDetector;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

class ProcessAddonDetectorTest extends AddonDetectorContract {
    @Override
    protected AddonDetector open(Path repository, Path home, Map<String, String> environment, Duration timeout) {
        return new ProcessAddonDetector(repository, Optional.of(home), environment, timeout);
    }
}
