package dev.dwp.ports.plan;

import dev.dwp.domain.base.Digest;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.process.VersionControl;
import dev.dwp.domain.surface.ConfinedFiles;
import dev.dwp.domain.surface.Surface;
import dev.dwp.domain.surface.SurfaceScan;
import java.util.Optional;

/**
 * A fingerprint of what a check's result depends on.
 *
 * @param coverTheTree whether git vouched for the files outside the surface; without that nothing is reused
 */
record RunInputs(Digest fingerprint, boolean coverTheTree) {
    static RunInputs of(AdmittedCheck check, PlanPorts ports) {
        Optional<VersionControl.Tree> tree = ports.git().tree();
        Json inputs = Json.object()
                .put("command", check.command().text())
                .put("surface", new SurfaceScan(check.task().surface(), ports.files()).files())
                .put("tree", tree.isPresent() ? describe(tree.get(), ports.files()) : null)
                .put("path", ports.runner().searchPath())
                .build();
        return new RunInputs(ports.canonical().digest(inputs), tree.isPresent() && !changesOutsideRoot(tree.get()));
    }

    /** Such files are never opened, so a second edit to one would go unseen. */
    private static boolean changesOutsideRoot(VersionControl.Tree tree) {
        for (String file : tree.changedFiles()) {
            if (file.startsWith("../")) {
                return true;
            }
        }
        return false;
    }

    /** The working tree by content: its commit, and every file that differs from it. */
    static Json describe(VersionControl.Tree tree, ConfinedFiles files) {
        return Json.object()
                .put("head", tree.head())
                .put("status", tree.status())
                .put("changed", new SurfaceScan(new Surface(tree.changedFiles()), files).files())
                .build();
    }
}
