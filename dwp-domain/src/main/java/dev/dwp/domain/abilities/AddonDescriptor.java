package dev.dwp.domain.abilities;

import dev.dwp.domain.base.Text;
import dev.dwp.domain.contract.Grant;
import dev.dwp.domain.json.Field;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.Json;
import java.util.Optional;
import java.util.Set;

/** An {@code addon-descriptor-v1} document: how an addon is found, and what it then provides. */
public record AddonDescriptor(
        AddonKey key,
        Optional<Product> product,
        Probe probe,
        Set<Ability> provides,
        Set<Grant> requires,
        Optional<Transport> transport) {
    private static final String SCHEMA = "https://deepworkplan.com/schema/addon-descriptor/v1.json";

    /** The release that an addon is pinned to, and the interface that it must report, if it has one. */
    public record Product(String repository, String tag, Optional<Long> pinnedInterface) {
        private static Product read(Field field) {
            Fields fields = field.object();
            return fields.end(new Product(
                    fields.get("repo").matching("[A-Za-z0-9-]+/[A-Za-z0-9._-]+", "owner/name"),
                    AddonEntry.releaseTag(fields.get("tag")),
                    fields.optional("interface").map(number -> number.integer(1))));
        }

        @Override
        public String toString() {
            return repository + " " + tag;
        }
    }

    public static AddonDescriptor read(AddonKey key, Json document) {
        Fields fields = Fields.of(document);
        require(fields.get("schema"), SCHEMA);
        require(fields.get("key"), key.word());
        AddonDescriptor descriptor = new AddonDescriptor(
                key,
                fields.optional("product").map(Product::read),
                Probe.read(fields.get("detect")),
                fields.get("provides_abilities").words(Ability.values()),
                fields.get("requires_grants").words(Grant.values()),
                fields.optional("transport").map(word -> word.word(Transport.values())));
        boolean delegates =
                descriptor.provides.contains(Ability.SUBAGENTS) && descriptor.requires.contains(Grant.AGENT_DELEGATION);
        if (descriptor.transport.isPresent() && !delegates) {
            throw fields.invalid("transport", "needs the ability subagents and the grant agent_delegation");
        }
        return fields.end(descriptor);
    }

    public Optional<Long> pinnedInterface() {
        return product.flatMap(Product::pinnedInterface);
    }

    private static void require(Field field, String expected) {
        if (!field.string().equals(expected)) {
            throw field.invalid("must be " + expected + ", not " + Text.quote(field.string()));
        }
    }
}
