package dev.dwp.domain.abilities;

import dev.dwp.domain.base.Port;
import java.util.List;

/** Looks for addons on this machine. It changes nothing and remembers nothing. */
@Port
public interface AddonDetector {
    /** Runs the probes side by side, and answers in their order. */
    List<Sighting> detect(List<Probe> probes);
}
