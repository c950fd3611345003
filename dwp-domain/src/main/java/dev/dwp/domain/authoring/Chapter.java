package dev.dwp.domain.authoring;

import java.util.List;

/** A heading and what stands under it: the plan's own part, or a task's. */
record Chapter(int line, String title, List<String> prose, List<Bullet> bullets) {
    List<Bullet> labelled(Label... labels) {
        return bullets.stream()
                .filter(bullet -> List.of(labels).contains(bullet.label()))
                .toList();
    }
}
