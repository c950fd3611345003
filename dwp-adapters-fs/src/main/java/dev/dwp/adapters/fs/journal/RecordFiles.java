package dev.dwp.adapters.fs.journal;

import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.Revisions;
import dev.dwp.domain.history.History;
import dev.dwp.domain.journal.EventFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a contract or a journal that is given as a file, outside any plan. */
public final class RecordFiles {
    private RecordFiles() {}

    public static Contract contract(Path file) {
        return ContractFiles.parse(JsonReader.read(file), file);
    }

    /**
     * Returns how many events a journal has. Without its contracts, the first event says which plan and generation
     * it is. A torn last line makes it invalid, though a plan's reader would pass over it.
     */
    public static long countValidEvents(Path file, Optional<Revisions> contracts) {
        History history = new History();
        JournalFile journal = new JournalFile(file, false);
        List<EventFormat> format = new ArrayList<>();
        journal.readOn(
                json -> {
                    if (format.isEmpty()) {
                        format.add(contracts.map(EventFormat::new).orElseGet(() -> EventFormat.claimedBy(json)));
                    }
                    return format.get(0).read(json);
                },
                history::add);
        return history.span().count();
    }
}
