package dev.dwp.domain.authoring;

import dev.dwp.domain.base.DwpException;

/** Something on a line of a plan that cannot be understood, or could be understood in two ways. */
final class Mistake extends DwpException {
    private static final long serialVersionUID = 1L;

    Mistake(int line, String problem) {
        super("line " + line + ": " + problem);
    }
}
