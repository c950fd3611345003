package dev.dwp.cli.config;

import dev.dwp.cli.frame.Call;
import dev.dwp.cli.frame.Exit;
import dev.dwp.cli.frame.Page;
import dev.dwp.cli.frame.Syntax;
import dev.dwp.cli.frame.Verb;
import dev.dwp.domain.abilities.Ability;
import dev.dwp.domain.abilities.AddonEntry;
import dev.dwp.domain.abilities.AddonKey;
import dev.dwp.domain.base.Word;
import dev.dwp.domain.config.BenchmarkKey;
import dev.dwp.domain.config.Configuration;
import dev.dwp.domain.config.Setting;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

final class ShowVerb implements Verb {
    @Override
    public Syntax syntax() {
        return RepositoryOption.addTo(Syntax.of("Show every setting, and the file that decides it.", "dwp config show"))
                .warm();
    }

    @Override
    public int run(Call call) {
        Configuration configuration = RepositoryOption.config(call).reader().read();
        call.report(
                configuration.toJson(),
                page -> page.heading("Addons")
                        .table(rows(AddonKey.values(), key -> addonRow(key, configuration.addon(key))))
                        .heading("Host abilities")
                        .table(rows(Ability.values(), ability -> row(ability, configuration.host(ability))))
                        .heading("Benchmark")
                        .table(rows(BenchmarkKey.values(), key -> row(key, configuration.benchmark(key)))));
        return Exit.DONE;
    }

    static Page.Span yesOrNo(boolean value) {
        return value ? Page.Tone.GOOD.of("yes") : Page.Tone.FAINT.of("no");
    }

    private static <W extends Word> List<List<Object>> rows(W[] keys, Function<W, List<Object>> row) {
        return Stream.of(keys).map(row).toList();
    }

    private static List<Object> row(Word key, Setting<Boolean> setting) {
        return List.of(key, yesOrNo(setting.value()), source(setting));
    }

    private static List<Object> addonRow(AddonKey key, Setting<AddonEntry> setting) {
        AddonEntry entry = setting.value();
        return List.of(
                key,
                yesOrNo(entry.enabled()),
                source(setting),
                entry.version().orElse(""),
                entry.note().orElse(""));
    }

    private static String source(Setting<?> setting) {
        return setting.source().map(scope -> scope.word() + " file").orElse("");
    }
}
