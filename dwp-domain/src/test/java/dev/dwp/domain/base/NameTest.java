package dev.dwp.domain.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.InvariantId;
import dev.dwp.domain.contract.LimitId;
import dev.dwp.domain.contract.PlanName;
import dev.dwp.domain.contract.TaskId;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameTest {
    private static final Map<String, Function<String, Name>> KINDS = Map.of(
            "task",
            TaskId::new,
            "criterion",
            CriterionId::new,
            "invariant",
            InvariantId::new,
            "limit",
            LimitId::new,
            "plan",
            PlanName::new,
            "digest",
            Digest::new);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            task      | T-a T-z-09                          | T- T-A T--a T-a- T-a_b X-a T-{ T-` T-/ T-:
            criterion | AC-1                                | AC- T-1
            invariant | INV-a-b                             | INV- inv-a
            limit     | a spend_usd_2                       | 2x _a a-b A
            plan      | PLAN_a_b PLAN_a_b_c_d_e PLAN_001_a_b_c_d_e | PLAN_a PLAN_a_b_c_d_e_f PLAN_01_a_b_c_d_e PLAN_001_a_b_c_d_e_f PLAN_a_B
            """)
    void isCheckedWhenItIsMade(String kind, String good, String bad) {
        for (String text : good.split(" ")) {
            assertThat(KINDS.get(kind).apply(text)).hasToString(text);
        }
        for (String text : bad.split(" ")) {
            assertThatThrownBy(() -> KINDS.get(kind).apply(text)).hasMessageStartingWith('"' + text + "\" is not a");
        }
    }

    @Test
    void aDigestIsSha256InLowerCase() {
        String abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

        assertThat(Digest.of("abc")).isEqualTo(new Digest(abc)).hasSameHashCodeAs(abc);
        assertThat(Digest.of("abc").brief()).isEqualTo("ba7816bf8f01");
        for (String bad : List.of(abc + "0", abc.replace('f', 'g'), abc.replace('f', 'F'))) {
            assertThatThrownBy(() -> new Digest(bad)).hasMessageContaining("SHA-256");
        }
    }

    @Test
    void namesOfDifferentKindsDiffer() {
        String text = "a".repeat(64);
        assertThat((Name) new LimitId(text)).isNotEqualTo(new Digest(text)).isLessThan(new LimitId("b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PLAN_007_a_b                   | 7
            PLAN_999999999999999999_a      | 999999999999999999
            PLAN_9999999999999999999_a     |
            PLAN_07_a                      |
            PLAN_007a_b                    |
            PLAN_007                       |
            """)
    void aPlanMayHaveANumber(String name, Long number) {
        assertThat(PlanName.numberIn(name)).isEqualTo(number == null ? OptionalLong.empty() : OptionalLong.of(number));
    }
}
