package dev.dwp.domain.journal;

import dev.dwp.domain.abilities.Transport;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.JsonObject;
import java.util.Optional;

/**
 * Who was given work, and how.
 *
 * @param readOnly whether the record says {@code "worktree": null}, which promises that the tree stays as it is
 */
public record Delegate(
        String id,
        Transport transport,
        String via,
        Optional<String> kind,
        Optional<String> profile,
        Optional<String> target,
        Optional<String> worktree,
        boolean readOnly,
        Optional<String> promptDigest) {

    static Delegate read(Fields fields) {
        Optional<Field> worktree = fields.optional("worktree");
        return new Delegate(
                fields.get("delegation_id").matching("[A-Za-z0-9][A-Za-z0-9._-]{0,63}", "an id such as review-1"),
                fields.get("transport").word(Transport.values()),
                fields.get("via").matching("[a-z][a-z0-9-]{0,63}", "an addon key"),
                label(fields, "kind"),
                label(fields, "profile"),
                label(fields, "target"),
                worktree.filter(path -> !path.isNull()).map(path -> path.text(300)),
                worktree.filter(Field::isNull).isPresent(),
                fields.optional("prompt_digest").map(Delegate::prefixedDigest));
    }

    static String prefixedDigest(Field field) {
        return field.matching("sha256:[0-9a-f]{64}", "\"sha256:\" and a digest");
    }

    private static Optional<String> label(Fields fields, String name) {
        return fields.optional(name).map(label -> label.text(200));
    }

    public void write(JsonObject.Builder event) {
        event.put("delegation_id", id)
                .put("transport", transport)
                .put("via", via)
                .putIfPresent("kind", kind)
                .putIfPresent("profile", profile)
                .putIfPresent("target", target)
                .putIfPresent("prompt_digest", promptDigest);
        if (readOnly || worktree.isPresent()) {
            event.put("worktree", worktree);
        }
    }
}
