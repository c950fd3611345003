package dev.dwp.domain.authoring;

import dev.dwp.domain.base.Text;
import dev.dwp.domain.contract.Contract;
import dev.dwp.domain.contract.ControlKind;
import dev.dwp.domain.contract.CriterionId;
import dev.dwp.domain.contract.Trust;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import dev.dwp.domain.process.Command;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What closes one criterion of a task.
 *
 * @param check the command, or for a sign-off a sentence that says who closes it
 */
record WrittenCheck(Label label, String statement, String check) {
    private static final Pattern SAYING = Pattern.compile("(?:\\p{Pd}+>?|[:→])\\s*(.*)|\\((.*)\\)|\\.?|passes\\.?");

    static WrittenCheck read(Bullet bullet) {
        if (bullet.label() == Label.SIGN_OFF) {
            return new WrittenCheck(Label.SIGN_OFF, bullet.value().written(), "a person signs it off");
        }
        Phrase.Piece first = bullet.value().pieces().get(0);
        Matcher saying =
                SAYING.matcher(bullet.value().after(first.text().length()).written());
        if (first.kind() != Phrase.Kind.CODE || !saying.matches()) {
            throw bullet.mistake("write one command in backticks, then a dash and what it shows, as in \""
                    + bullet.label() + ": `sh test.sh` - the export works\"; what a person judges is a \"Sign-off:\"");
        }
        String command = first.text().strip();
        if (command.contains("\n") || Text.length(command) > Contract.MAX_COMMAND_LENGTH) {
            throw bullet.mistake("a command is one line of at most " + Contract.MAX_COMMAND_LENGTH
                    + " characters; put this in a script");
        } else if (new Command.ShellLine(command).program().isBlank()) {
            throw bullet.mistake("the command must begin with a program");
        }
        String said = Objects.toString(saying.group(1), "") + Objects.toString(saying.group(2), "");
        return new WrittenCheck(bullet.label(), said.isBlank() ? command + " passes" : said, command);
    }

    /** The program that it runs; a sign-off has none. */
    Optional<String> program() {
        return label == Label.SIGN_OFF ? Optional.empty() : Optional.of(new Command.ShellLine(check).program());
    }

    Json criterion(CriterionId id) {
        JsonObject.Builder criterion = Json.object()
                .put("id", id)
                .put("statement", statement)
                .put("observable_check", check)
                .put("accepted_evidence", List.of(label == Label.SIGN_OFF ? Trust.ASSERTED : Trust.OBSERVED));
        if (label == Label.REGRESSION) {
            criterion.put(
                    "control",
                    Json.object()
                            .put("kind", ControlKind.REGRESSION)
                            .put("rationale", "the check must fail before the work and pass after it")
                            .build());
        }
        return criterion.build();
    }
}
