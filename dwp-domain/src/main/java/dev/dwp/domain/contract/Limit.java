package dev.dwp.domain.contract;

import dev.dwp.domain.base.Amount;
import dev.dwp.domain.base.Word;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import java.util.Optional;

/** One limit of the resource envelope. The reserve is kept back from dispatch for verification, retry and resume. */
public record Limit(LimitId id, Amount limit, String unit, Enforcement enforcement, Amount reserve) {
    /** What the contract asks for; whether it can be enforced is the envelope's question. */
    public enum Enforcement implements Word {
        ENFORCED,
        ADVISORY
    }

    static Limit read(Field item) {
        Fields fields = item.object();
        Optional<Field> reserve = fields.optional("reserve");
        Limit limit = new Limit(
                LimitId.read(fields.get("id")),
                fields.get("limit").amount(),
                fields.text("unit"),
                fields.get("enforcement").word(Enforcement.values()),
                reserve.isPresent() ? reserve.get().amount() : Amount.ZERO);
        if (fields.optionalText("metering_source").isEmpty() && limit.isEnforced()) {
            throw fields.invalid("metering_source", "is missing; an enforced limit names its meter");
        }
        if (limit.reserve.exceeds(limit.limit)) {
            throw fields.invalid("reserve", "of " + limit.id + " must not be more than its limit, " + limit.limit);
        }
        return fields.end(limit);
    }

    public boolean isEnforced() {
        return enforcement == Enforcement.ENFORCED;
    }

    /** The most that dispatch may use. */
    public Amount ceiling() {
        return limit.minus(reserve);
    }
}
