package dev.dwp.cli.status;

import dev.dwp.adapters.fs.io.InputFiles;
import dev.dwp.cli.api.Dwp;
import dev.dwp.cli.frame.Page;
import dev.dwp.domain.status.Need;
import java.nio.file.Path;
import java.util.Optional;

/** The holds of plans that are not on the screen, so that one plan cannot hide another's. */
final class HeldPlans {
    private HeldPlans() {}

    static Page besides(Optional<Path> shown, Dwp dwp, Page page) {
        for (Path folder : dwp.plans().unfinished()) {
            if (shown.isPresent() && InputFiles.realPath(folder).equals(InputFiles.realPath(shown.get()))) {
                continue;
            }
            for (Need need : dwp.status(folder, dwp.plan(folder).commands()).needs()) {
                if (need.kind() == Need.Kind.HOLD) {
                    page.paragraph(Page.Tone.NOTICE.of("  ! "), folder.getFileName() + ": " + need.what());
                    StatusScreen.command(page, "    ", need.command());
                    page.line();
                }
            }
        }
        return page;
    }
}
