package dev.dwp.domain.contract;

import dev.dwp.domain.base.Word;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;

/** The negative control that a criterion asks for. */
public enum ControlKind implements Word {
    NONE,
    REGRESSION,
    DISCRIMINATION,
    EXEMPT;

    static ControlKind read(Field control) {
        Fields fields = control.object();
        fields.text("rationale");
        return fields.end(fields.get("kind").word(new ControlKind[] {REGRESSION, DISCRIMINATION, EXEMPT}));
    }
}
