package dev.dwp.cli.frame;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A verb as help and the command reference describe it. */
public record Manual(String name, Syntax syntax) {
    /** What follows the verb, with what may be left out in brackets. */
    public List<String> synopsis() {
        return parts().map(part -> part.required() ? written(part) : "[" + written(part) + "]")
                .toList();
    }

    /** Each argument and option as it is written, and what it is for. */
    public List<List<String>> options() {
        return parts().map(part -> List.of(written(part), String.join(" ", part.description())))
                .toList();
    }

    private Stream<ArgSpec> parts() {
        return Stream.concat(syntax.spec().positionalParameters().stream(), syntax.spec().options().stream());
    }

    private static String written(ArgSpec part) {
        if (!(part instanceof OptionSpec option)) {
            return part.paramLabel();
        }
        return option.arity().max() == 0
                ? option.longestName()
                : option.longestName() + " " + option.paramLabel() + (option.isMultiValue() ? "..." : "");
    }
}
