package dev.dwp.conformance.step;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * What all cases share.
 *
 * @param plan the example plan's folder in the repository
 * @param planless the verbs that are called without a plan
 */
public record Library(
        String plan, List<String> planless, Map<String, JsonNode> documents, Map<String, List<Step>> fixtures) {}
