package dev.dwp.domain.abilities;

import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import java.util.Collection;
import java.util.List;

/** JSON for tests in a module that has no parser. */
public final class Documents {
    private Documents() {}

    /** An object from names and values in turn. */
    public static JsonObject object(Object... members) {
        JsonObject.Builder object = Json.object();
        for (int i = 0; i < members.length; i += 2) {
            object.put((String) members[i], members[i + 1]);
        }
        return object.build();
    }

    /** A valid descriptor, found by a command that is named after its key. */
    static JsonObject.Builder descriptor(AddonKey key, Collection<Ability> provides) {
        return Json.object()
                .put("schema", "https://deepworkplan.com/schema/addon-descriptor/v1.json")
                .put("key", key)
                .put("product", object("repo", "acme/tool", "tag", "v1.2.3", "interface", 1))
                .put("detect", object("command", key.word(), "interface_from", "regex:protocol (\\w+)"))
                .put("provides_abilities", provides)
                .put("requires_grants", List.of("agent_delegation"));
    }
}
