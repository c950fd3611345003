package dev.dwp.domain.json;

import java.math.BigDecimal;

/** A JSON number, as written: {@code 100} and {@code 100.0} have different digests. */
public record JsonNumber(String text) implements Json {
    public boolean isInteger() {
        return text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0;
    }

    public BigDecimal decimal() {
        BigDecimal value = new BigDecimal(text);
        // 1.5e1 has scale 0, and would be written back as an integer.
        return value.scale() == 0 && !isInteger() ? value.setScale(1) : value;
    }
}
