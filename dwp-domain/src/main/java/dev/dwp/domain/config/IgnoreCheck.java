package dev.dwp.domain.config;

import dev.dwp.domain.base.Port;
import java.util.Optional;

/** Git's own verdict on a path, from every rule that it obeys. */
@Port
public interface IgnoreCheck {
    /** The rule that ignores the path, as "file:line:pattern"; nothing if none does, or without git. */
    Optional<String> ruleIgnoring(String path);
}
