package dev.dwp.conformance.step;

import dev.dwp.conformance.data.Difference;
import dev.dwp.conformance.data.Documents;
import dev.dwp.conformance.data.Expectation;
import dev.dwp.conformance.program.Call;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Calls made at the same time, and their exit codes in rising order. */
record Race(List<Step> race, OptionalInt times, Expectation exits) implements Step {
    @Override
    public void perform(Scene scene) throws IOException, InterruptedException {
        List<Callable<Integer>> calls = new ArrayList<>();
        for (Step step : race) {
            Call call = ((Run) step).call(scene);
            calls.addAll(
                    Collections.nCopies(times.orElse(1), () -> scene.call(call).exit()));
        }
        ExecutorService pool = Executors.newFixedThreadPool(calls.size());
        List<Integer> codes = new ArrayList<>();
        try {
            for (Future<Integer> code : pool.invokeAll(calls)) {
                codes.add(code.get());
            }
        } catch (ExecutionException e) {
            throw new Unmet(
                    new Difference("the program", "an answer", Difference.show(String.valueOf(e.getMessage()))));
        } finally {
            pool.shutdown();
        }
        Collections.sort(codes);
        scene.expect("exit codes", exits, Documents.MAPPER.valueToTree(codes));
    }

    @Override
    public Stream<String> verbs(Library library) {
        return race.stream().flatMap(step -> step.verbs(library));
    }
}
