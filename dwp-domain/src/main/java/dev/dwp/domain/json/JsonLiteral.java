package dev.dwp.domain.json;

import dev.dwp.domain.base.Word;

/** JSON's three words. */
public enum JsonLiteral implements Json, Word {
    TRUE,
    FALSE,
    NULL
}
