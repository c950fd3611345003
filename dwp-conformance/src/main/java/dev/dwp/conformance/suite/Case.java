package dev.dwp.conformance.suite;

import dev.dwp.conformance.step.Step;
import java.util.List;
import java.util.Optional;

/** One example of a requirement. It is named by {@code accepts} or by {@code refuses}, whichever side it shows. */
public record Case(Optional<String> accepts, Optional<String> refuses, List<String> given, List<Step> steps) {
    public Case {
        if (accepts.isPresent() == refuses.isPresent()) {
            throw new IllegalArgumentException("a case has either accepts or refuses");
        }
    }

    public String name() {
        return accepts.or(() -> refuses).orElseThrow();
    }
}
