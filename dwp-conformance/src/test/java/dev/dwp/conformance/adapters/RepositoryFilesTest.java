package dev.dwp.conformance.adapters;

import dev.dwp.adapters.fs.repository.PlanFolder;
import dev.dwp.adapters.fs.repository.RepositoryFiles;
import dev.dwp.domain.surface.ConfinedFiles;
import java.nio.file.Path;

class RepositoryFilesTest extends ConfinedFilesContract {
    @Override
    protected ConfinedFiles open(Path repository, Path planFolder) {
        return new RepositoryFiles(PlanFolder.at(planFolder));
    }
}
