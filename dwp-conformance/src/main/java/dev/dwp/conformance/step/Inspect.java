package dev.dwp.conformance.step;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.dwp.conformance.data.Documents;
import dev.dwp.conformance.data.Expectation;
import java.nio.file.Files;
import java.util.Optional;

/** Steps that look at what the program left on the disk. */
final class Inspect {
    private Inspect() {}

    record FileContent(String file, Optional<Expectation> text, Optional<Expectation> json) implements Step {
        @Override
        public void perform(Scene scene) {
            String name = scene.expander().expand(file);
            String content = scene.read(file);
            JsonNode found = Files.exists(scene.path(file)) ? TextNode.valueOf(content) : MissingNode.getInstance();
            text.ifPresent(expected -> scene.expect(name, expected, found));
            json.ifPresent(expected -> scene.expectJson(name, expected, content));
        }
    }

    record Journal(Expectation journal) implements Step {
        @Override
        public void perform(Scene scene) {
            scene.expect("the journal", journal, events(scene));
        }
    }

    /** The live journal as a list; a line that is not JSON is in it as a string. */
    static ArrayNode events(Scene scene) {
        ArrayNode events = Documents.MAPPER.createArrayNode();
        scene.read(Lay.JOURNAL)
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> events.add(Documents.parse(line).orElse(TextNode.valueOf(line))));
        return events;
    }
}
