package dev.dwp.domain.contract;

import dev.dwp.domain.base.Word;

/** How a piece of evidence is known. */
public enum Trust implements Word {
    /** A helper or host adapter ran or read it itself. */
    OBSERVED,
    /** It came from an outside source, with provenance. */
    IMPORTED,
    /** Somebody says so. */
    ASSERTED
}
