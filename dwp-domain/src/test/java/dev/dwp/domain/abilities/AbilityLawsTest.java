package dev.dwp.domain.abilities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.base.Word;
import dev.dwp.domain.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class AbilityLawsTest {
    /** How an addon turns out, were it enabled. */
    enum Condition {
        INVALID,
        ABSENT,
        OTHER_INTERFACE,
        AVAILABLE
    }

    @Property(seed = "7", tries = 300)
    void enablingAnAddonNeverRemovesAnAbility(
            @ForAll Set<Ability> host,
            @ForAll Set<AddonKey> enabled,
            @ForAll AddonKey another,
            @ForAll @Size(8) List<Set<Ability>> offers,
            @ForAll @Size(8) List<Condition> conditions) {
        Set<AddonKey> more = new HashSet<>(enabled);
        more.add(another);

        Map<Ability, Boolean> before =
                abilities(host, enabled, offers, conditions).all();
        Map<Ability, Boolean> after = abilities(host, more, offers, conditions).all();

        assertThat(before.keySet().stream().filter(before::get))
                .containsAll(host)
                .allMatch(after::get);
    }

    @Property(seed = "7", tries = 300)
    void askingForOneAbilityAgreesWithAskingForAll(
            @ForAll Set<Ability> host,
            @ForAll Set<AddonKey> enabled,
            @ForAll Ability ability,
            @ForAll @Size(8) List<Set<Ability>> offers,
            @ForAll @Size(8) List<Condition> conditions) {
        assertThat(abilities(host, enabled, offers, conditions).has(ability))
                .isEqualTo(abilities(host, enabled, offers, conditions).all().get(ability))
                .isEqualTo(abilities(host, enabled, offers, conditions).survey().has(ability));
    }

    private static EffectiveAbilities abilities(
            Set<Ability> host, Set<AddonKey> enabled, List<Set<Ability>> offers, List<Condition> conditions) {
        AddonPack pack = key -> AddonDescriptor.read(
                key,
                conditions.get(key.ordinal()) == Condition.INVALID
                        ? Documents.object()
                        : Documents.descriptor(key, offers.get(key.ordinal())).build());
        AddonDetector detector = probes -> probes.stream()
                .map(probe -> Word.find(AddonKey.values(), probe.toString()).orElseThrow())
                .map(key -> sighting(conditions.get(key.ordinal())))
                .toList();
        Map<AddonKey, AddonEntry> entries = new HashMap<>();
        enabled.forEach(key -> entries.put(key, AddonEntry.ENABLED));
        return new EffectiveAbilities(host, new EnabledAddons(entries, pack, detector, Json::of, warning -> {}));
    }

    private static Sighting sighting(Condition condition) {
        return switch (condition) {
            case AVAILABLE -> new Sighting.Present("protocol 1");
            case OTHER_INTERFACE -> new Sighting.Present("protocol 2");
            default -> new Sighting.Absent("not on PATH");
        };
    }
}
