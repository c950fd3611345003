package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A task as the Markdown gives it. With no {@code touches}, it may touch everything. */
record WrittenTask(int line, String title, List<String> touches, List<Bullet> after, List<WrittenCheck> checks) {
    static final String EVERYTHING = ".";

    static WrittenTask read(Chapter chapter) {
        Map<String, WrittenCheck> checks = new LinkedHashMap<>();
        for (Bullet bullet : chapter.labelled(Label.CHECK, Label.REGRESSION, Label.SIGN_OFF)) {
            WrittenCheck check = WrittenCheck.read(bullet);
            if (checks.put(Slug.key(check.statement()), check) != null) {
                throw bullet.mistake(
                        "this task already says " + Text.quote(check.statement()) + "; say what each check shows");
            }
        }
        if (checks.isEmpty()) {
            throw new Mistake(
                    chapter.line(),
                    "nothing closes the task " + Text.quote(chapter.title())
                            + "; give it a Check, a Regression or a Sign-off");
        }
        List<String> touches = chapter.labelled(Label.TOUCHES).stream()
                .flatMap(bullet -> Touches.read(bullet).stream())
                .distinct()
                .toList();
        return new WrittenTask(
                chapter.line(),
                unnumbered(chapter.title()),
                touches,
                chapter.labelled(Label.AFTER),
                List.copyOf(checks.values()));
    }

    /** A heading's number is no part of the title, so that renumbering changes nothing. */
    static String unnumbered(String heading) {
        return heading.replaceFirst("(?i)^(?:(?:task|step) \\d+ ?[.):\\p{Pd}]|\\d+[.)]) (?=.)", "");
    }

    List<String> surface() {
        return touches.isEmpty() ? List.of(EVERYTHING) : touches;
    }
}
