package dev.dwp.domain.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Files, folders and globs, as a contract writes them. */
public record Surface(List<String> entries) {
    /** Whether the two could name the same file. It reads no file, so two globs overlap when their folders do. */
    public boolean overlaps(Surface other) {
        for (RepoPath mine : paths()) {
            for (RepoPath theirs : other.paths()) {
                if (overlap(mine, theirs)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a file is one of the entries, under one, or matched by one. */
    public boolean covers(String file) {
        return RepoPath.of(file)
                .filter(path -> paths().stream()
                        .anyMatch(entry -> entry.contains(path)
                                || Glob.of(entry)
                                        .filter(glob -> glob.matches(path))
                                        .isPresent()))
                .isPresent();
    }

    private static boolean overlap(RepoPath one, RepoPath other) {
        Optional<Glob> first = Glob.of(one);
        Optional<Glob> second = Glob.of(other);
        if (one.contains(other) || other.contains(one)) {
            return true;
        } else if (first.isPresent() && second.isPresent()) {
            return first.get().reaches(second.get().base())
                    || second.get().reaches(first.get().base());
        }
        return first.isPresent()
                ? first.get().reaches(other)
                : second.isPresent() && second.get().reaches(one);
    }

    private List<RepoPath> paths() {
        List<RepoPath> paths = new ArrayList<>();
        for (String entry : entries) {
            Optional<RepoPath> path = RepoPath.of(entry);
            if (path.isPresent()) {
                paths.add(path.get());
            }
        }
        return paths;
    }
}
