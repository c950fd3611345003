package dev.dwp.cli.hosts;

import dev.dwp.cli.frame.UsageException;
import dev.dwp.domain.base.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Finds an adapter by the name that was typed. */
final class HostNames {
    static final String HELP = "claude-code, codex, gemini or opencode.";

    private HostNames() {}

    static <T> T find(String typed, List<T> adapters, Function<T, String> host) {
        List<String> known = new ArrayList<>();
        for (T adapter : adapters) {
            if (host.apply(adapter).equals(typed)) {
                return adapter;
            }
            known.add(host.apply(adapter));
        }
        throw new UsageException(Text.quote(typed) + " is not a host; they are " + String.join(", ", known));
    }
}
