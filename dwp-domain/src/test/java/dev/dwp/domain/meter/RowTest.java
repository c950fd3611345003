package dev.dwp.domain.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dwp.domain.base.DwpException;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonNumber;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowTest {
    private final Row row = new Row(Json.object()
            .put("name", "x")
            .put("empty", "")
            .put("nothing", null)
            .put("yes", true)
            .put("count", 7)
            .put("negative", -1)
            .put("cost", new JsonNumber("0.25"))
            .put("when", "2026-09-01T10:00:00.500Z")
            .put("inner", Map.of("count", 2))
            .put("items", List.of(Map.of("count", 3), "text"))
            .build());

    @Test
    void nullAndAbsentMembersAreMissing() {
        assertThat(List.of(row.has("name"), row.has("nothing"), row.has("other")))
                .containsExactly(true, false, false);
        assertThat(row.countOrZero("nothing")).isZero();
        assertThat(row.optionalText("empty")).isEmpty();
        assertThat(row.at("name").names()).isEmpty();
        assertThat(row.list("name")).isEmpty();
    }

    @Test
    void readsEachKindOfValue() {
        assertThat(row.text("name")).isEqualTo("x");
        assertThat(row.countOrZero("count")).isEqualTo(7);
        assertThat(row.amount("cost")).hasToString("0.25");
        assertThat(row.at("inner").names()).containsExactly("count");
        assertThat(row.list("items")).extracting(item -> item.count("count")).containsExactly(3L);
        assertThat(row.time("when")).isEqualTo("2026-09-01T10:00:00.500Z");
        assertThat(row.time("count")).isEqualTo(Instant.ofEpochMilli(7));
    }

    @Test
    void comparesWithoutThrowing() {
        assertThat(List.of(row.is("name", "x"), row.is("name", "y"), row.is("count", "7")))
                .containsExactly(true, false, false);
        assertThat(List.of(row.isTrue("yes"), row.isTrue("name"))).containsExactly(true, false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "negative", "cost", "other"})
    void refusesWhatIsNotACount(String name) {
        assertThatThrownBy(() -> row.count(name)).isInstanceOf(DwpException.class);
    }

    @Test
    void refusesMissingText() {
        assertThatThrownBy(() -> row.text("count")).hasMessage("the row has no text named count");
    }
}
