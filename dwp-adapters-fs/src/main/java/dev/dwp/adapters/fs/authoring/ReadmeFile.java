package dev.dwp.adapters.fs.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dwp.adapters.fs.io.DurableFiles;
import dev.dwp.adapters.fs.io.InputFiles;
import dev.dwp.adapters.fs.json.JsonReader;
import dev.dwp.adapters.fs.repository.PlanFolder;
import dev.dwp.domain.authoring.PlanSource;
import dev.dwp.domain.authoring.Readme;
import dev.dwp.domain.base.DwpException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The {@code README.md} of a plan's folder. */
public record ReadmeFile(PlanFolder folder, DurableFiles files) implements Readme {
    static final String NAME = "README.md";

    /** Any Markdown file, under the name that errors are to give it. */
    public static PlanSource read(Path file, String name) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(InputFiles.read(file, JsonReader.MAX_DOCUMENT_BYTES));
            return new PlanSource(name, UTF_8.newDecoder().decode(bytes).toString());
        } catch (CharacterCodingException e) {
            throw new DwpException(name + " is not UTF-8 text; save it as UTF-8", e);
        }
    }

    @Override
    public Optional<PlanSource> read() {
        Path file = folder.entry(NAME);
        return Files.exists(file) ? Optional.of(read(file, file.toString())) : Optional.empty();
    }

    @Override
    public void replace(String markdown) {
        files.replace(folder.entry(NAME), markdown.getBytes(UTF_8));
    }
}
