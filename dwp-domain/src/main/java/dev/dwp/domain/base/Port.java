package dev.dwp.domain.base;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks an outbound port: a way to the outside world, which the architecture rules keep track of. */
@Target(ElementType.TYPE)
public @interface Port {}
