package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The order that "After:" bullets put on tasks. */
final class Prerequisites {
    private static final Pattern SEPARATOR = Pattern.compile("(?i) ?[,;] ?(?:and )?| (?:and|&) |$");

    private final Map<String, WrittenTask> byTitle = new HashMap<>();
    private final Map<WrittenTask, Set<WrittenTask>> before = new LinkedHashMap<>();

    Prerequisites(List<WrittenTask> tasks) {
        for (WrittenTask task : tasks) {
            WrittenTask earlier = byTitle.put(Slug.key(task.title()), task);
            if (earlier != null) {
                throw new Mistake(
                        task.line(), "the task on line " + earlier.line() + " has this title too; give each its own");
            }
            before.put(task, new LinkedHashSet<>());
        }
        for (WrittenTask task : tasks) {
            for (Bullet bullet : task.after()) {
                named(bullet).forEach(earlier -> order(earlier, task, bullet));
            }
        }
    }

    Set<WrittenTask> of(WrittenTask task) {
        return Objects.requireNonNull(before.get(task));
    }

    /** A title may itself hold a comma or an "and", so the longest one that fits is taken. */
    private List<WrittenTask> named(Bullet bullet) {
        List<WrittenTask> named = new ArrayList<>();
        String rest = Phrase.tidy(bullet.value().plain());
        while (!rest.isEmpty()) {
            String text = rest;
            MatchResult end = SEPARATOR
                    .matcher(text)
                    .results()
                    .filter(separator ->
                            titled(text.substring(0, separator.start())).isPresent())
                    .reduce((shorter, longer) -> longer)
                    .orElseThrow(() ->
                            bullet.mistake(Text.quote(text) + " is not the title of a task; copy it from the heading"));
            named.add(titled(text.substring(0, end.start())).orElseThrow());
            rest = text.substring(end.end());
        }
        return named;
    }

    private Optional<WrittenTask> titled(String title) {
        return Optional.ofNullable(byTitle.get(Slug.key(WrittenTask.unnumbered(title))));
    }

    private void order(WrittenTask earlier, WrittenTask later, Bullet bullet) {
        Set<WrittenTask> seen = new HashSet<>();
        Deque<WrittenTask> open = new ArrayDeque<>(List.of(earlier));
        while (!open.isEmpty()) {
            WrittenTask next = open.pop();
            if (next.equals(later)) {
                throw bullet.mistake(
                        "this makes " + Text.quote(later.title()) + " wait for itself; remove an \"After:\"");
            }
            of(next).stream().filter(seen::add).forEach(open::push);
        }
        of(later).add(earlier);
    }
}
