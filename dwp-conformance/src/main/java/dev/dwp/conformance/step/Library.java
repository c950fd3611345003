package dev.dwp.conformance.step;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dwp.conformance.data.Expander;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What all cases share.
 *
 * @param plan the example plan's folder in the repository
 * @param planless the verbs that are called without a plan
 */
public record Library(
        String plan, List<String> planless, Map<String, JsonNode> documents, Map<String, List<Step>> fixtures) {
    /** The verbs that these fixtures call. */
    public Stream<String> verbsOf(List<String> names) {
        return names.stream()
                .flatMap(name -> Expander.named(fixtures, name).stream())
                .flatMap(step -> step.verbs(this));
    }
}
