package dev.dwp.domain.closure;

import dev.dwp.domain.contract.Scope;
import dev.dwp.domain.journal.TreeFingerprint;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files outside the allowed paths that differ from the commit that the work started on.
 *
 * @param uncommittedAtStart those that already differed then, so that the records cannot say who changed them
 */
public record Strays(List<String> changed, List<String> uncommittedAtStart) {
    private static final int STATUS_COLUMNS = 3;

    public static Strays among(List<String> files, Scope scope, TreeFingerprint start) {
        Set<String> dirty = start.dirty()
                .lines()
                .filter(line -> line.length() > STATUS_COLUMNS)
                .flatMap(line -> Stream.of(line.substring(STATUS_COLUMNS).split(" -> ")))
                .map(name -> name.replace("\"", ""))
                .collect(Collectors.toSet());
        List<String> outside =
                files.stream().filter(file -> !scope.allowsFile(file)).toList();
        return new Strays(
                outside.stream().filter(file -> !dirty.contains(file)).toList(),
                outside.stream().filter(dirty::contains).toList());
    }
}
