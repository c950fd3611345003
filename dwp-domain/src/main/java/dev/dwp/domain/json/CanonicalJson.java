package dev.dwp.domain.json;

import dev.dwp.domain.base.Digest;

/** The standard's byte forms of a value. These are pure functions, supplied from outside with the JSON library. */
public interface CanonicalJson {
    /** SHA-256 over the compact form. */
    Digest digest(Json value);

    /** The indented form, as files hold it and verbs print it. */
    byte[] document(Json value);
}
