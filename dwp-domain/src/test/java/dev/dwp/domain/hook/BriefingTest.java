package dev.dwp.domain.hook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dwp.domain.manifest.ManifestPage;
import java.util.List;
import org.junit.jupiter.api.Test;

class BriefingTest {
    private static final String RULES = "é rule\n".repeat(30);
    private static final List<ManifestPage.Part> PARTS = List.of(
            new ManifestPage.Part(false, "a".repeat(99) + "\n"),
            new ManifestPage.Part(true, RULES),
            new ManifestPage.Part(false, "z".repeat(99) + "\n"));

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }

    @Test
    void aPageThatFitsIsWhole() {
        assertThat(Briefing.fit(PARTS, 442, "more"))
                .contains("aaa", RULES, "zzz")
                .doesNotContain("more");
    }

    @Test
    void optionalPartsGoFromTheLast() {
        String shorter = Briefing.fit(PARTS, 441, "more");
        assertThat(shorter).contains("aaa", RULES, "`more`").doesNotContain("zzz");
        assertThat(Briefing.fit(PARTS, bytes(shorter), "more")).isEqualTo(shorter);
        assertThat(Briefing.fit(PARTS, bytes(shorter) - 1, "more"))
                .startsWith(RULES)
                .contains("`more`");
    }

    @Test
    void mandatoryPartsAreCutOnlyAtALineAndSaySo() {
        for (int most = 100; most < 300; most++) {
            String page = Briefing.fit(PARTS, most, "more");
            assertThat(bytes(page)).isBetween(most - 7, most);
            assertThat(page).matches("(é rule\n)*\nThis is cut short.*`more`\n");
        }
    }
}
