package dev.dwp.domain.contract;

import dev.dwp.domain.json.Fields;
import java.util.List;

/** The outcome that a plan is for. */
public record Goal(String statement, String successDefinition, List<String> outOfScope) {
    static Goal read(Fields fields) {
        return fields.end(new Goal(
                fields.text("statement"),
                fields.text("success_definition"),
                fields.get("out_of_scope").texts()));
    }
}
