package dev.dwp.domain.json;

import dev.dwp.domain.base.Digest;

/** The standard's digest of a value: SHA-256 over its canonical JSON. A pure function, supplied with the writer. */
public interface JsonDigest {
    Digest of(Json value);
}
