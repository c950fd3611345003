package dev.dwp.cli.records;

import dev.dwp.cli.api.Dwp;
import dev.dwp.cli.api.Invocation;
import dev.dwp.cli.api.Machine;
import dev.dwp.domain.base.Amount;
import dev.dwp.domain.contract.LimitId;
import dev.dwp.domain.journal.Confirmation;
import dev.dwp.ports.plan.Contracts;
import dev.dwp.ports.plan.Plan;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Random;

/** A process that writes to a plan until it is killed, and prints each note once it has been acknowledged. */
final class LoopingWriter {
    private LoopingWriter() {}

    /** Takes the plan's folder and a seed, which also makes its notes unique. */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        Invocation invocation = new Invocation(
                folder, Map.of(), System.in, System.out, System.err, Invocation.Terminal.NONE, Clock.systemUTC());
        Plan plan = new Dwp(invocation, warning -> {}, new Machine()).plan(folder);
        Random random = new Random(Long.parseLong(args[1]));
        // It must not outlive a test that is itself killed.
        ProcessHandle test = ProcessHandle.current().parent().orElseThrow();
        for (int i = 0; test.isAlive(); i++) {
            String note = args[1] + "/" + i + " " + "x".repeat(random.nextInt(4) == 0 ? 20_000 : 20);
            plan.observations().note(note);
            System.out.println(args[1] + "/" + i);
            switch (random.nextInt(12)) {
                case 0 -> plan.upkeep().roll();
                case 1 -> plan.upkeep().project();
                case 2 -> raiseBudget(plan, 100 + random.nextInt(1_000_000));
                default -> {}
            }
        }
    }

    private static void raiseBudget(Plan plan, long dollars) {
        plan.budget()
                .set(
                        new LimitId("spend"),
                        Amount.of(dollars),
                        new Contracts.Consent("me", "more", Confirmation.AT_TERMINAL));
    }
}
