package dev.dwp.cli.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every verb, by name. */
public record Catalogue(List<VerbGroup> groups) {
    public Optional<Verb> find(String name) {
        for (VerbGroup group : groups) {
            if (group.names().contains(name)) {
                return Optional.of(group.verb(name));
            }
        }
        return Optional.empty();
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (VerbGroup group : groups) {
            names.addAll(group.names());
        }
        return names;
    }

    /** The two-word verbs that start with this word. */
    public List<String> family(String word) {
        return names().stream().filter(name -> name.startsWith(word + " ")).toList();
    }
}
