package dev.dwp.domain.base;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks what may be null, for NullAway. It is our own so that the domain needs no dependency. */
@Target(ElementType.TYPE_USE)
public @interface Nullable {}
