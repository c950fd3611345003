package dev.dwp.domain.abilities;

import static dev.dwp.domain.abilities.Documents.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.contract.Grant;
import dev.dwp.domain.contract.Permissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RoutingTest {
    @Test
    void aGrantOrAnAbilityAloneIsNotEnough() {
        Routing routing = routing(Set.of(Grant.MODEL_ROUTING), Set.of(Ability.SUBAGENTS));

        assertThat(routing.toJson())
                .isEqualTo(object(
                        "model",
                        object(
                                "posture",
                                "fixed_model",
                                "missing",
                                List.of("host ability model_routing"),
                                "never_an_efficacy_claim",
                                true),
                        "parallel",
                        object("posture", "sequential_only", "missing", List.of("contract grant agent_delegation")),
                        "ability_sources",
                        object("subagents", List.of("host"))));
    }

    @Test
    void bothTogetherAuthorize() {
        Routing routing = routing(Set.of(Grant.values()), Set.of(Ability.values()));

        assertThat(routing.model()).isEqualTo(new Routing.Posture("switching_authorized", List.of()));
        assertThat(routing.parallel()).isEqualTo(new Routing.Posture("parallel_authorized", List.of()));
    }

    @Test
    void namesBothWhenBothAreMissing() {
        assertThat(routing(Set.of(), Set.of()).parallel().missing())
                .containsExactly("contract grant agent_delegation", "host ability subagents");
    }

    private static Routing routing(Set<Grant> granted, Set<Ability> host) {
        return new Routing(new Permissions(granted, Set.of()), new AbilitySources(host, List.of()));
    }
}
