package dev.dwp.adapters.fs.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes a double as Python's {@code repr} does, since the standard's digests are taken over Python's JSON. */
final class PythonFloat {
    private PythonFloat() {}

    static String format(double value) {
        // JDK 17's Double.toString does not always give the shortest digits; Jackson's fast writer does.
        String shortest = NumberOutput.toString(Math.abs(value), true);
        BigDecimal decimal = new BigDecimal(shortest).stripTrailingZeros();
        if (decimal.precision() == 2) {
            decimal = oneDigitIfEnough(decimal, Math.abs(value));
        }
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        int exponent = decimal.precision() - decimal.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return sign + decimal.toPlainString() + (decimal.scale() > 0 ? "" : ".0");
        }
        String mantissa = decimal.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        int size = Math.abs(exponent);
        return sign + mantissa + (exponent < 0 ? "e-" : "e+") + (size < 10 ? "0" : "") + size;
    }

    /** Java's rule always keeps two digits (4.9E-324) where Python's keeps one (5e-324). */
    private static BigDecimal oneDigitIfEnough(BigDecimal decimal, double value) {
        BigDecimal rounded = decimal.setScale(decimal.scale() - 1, RoundingMode.HALF_EVEN);
        return rounded.doubleValue() == value ? rounded.stripTrailingZeros() : decimal;
    }
}
