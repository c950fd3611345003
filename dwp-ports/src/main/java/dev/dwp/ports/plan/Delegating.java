package dev.dwp.ports.plan;

import dev.dwp.domain.base.Text;
import dev.dwp.domain.contract.Grant;
import dev.dwp.domain.contract.Task;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.journal.Actor;
import dev.dwp.domain.journal.Delegate;
import dev.dwp.domain.journal.Delegation;
import dev.dwp.domain.journal.Event;
import dev.dwp.domain.journal.EventType;
import dev.dwp.domain.journal.Refusal;
import dev.dwp.domain.json.Fields;
import dev.dwp.domain.json.Json;
import dev.dwp.domain.json.JsonObject;
import dev.dwp.domain.plan.PlanState;
import dev.dwp.domain.surface.Surface;
import dev.dwp.domain.surface.SurfaceScan;
import java.util.List;
import java.util.Optional;

/** The record of work handed to a delegate. {@code dwp} decides and records; the addon does the launching. */
public final class Delegating {
    private static final String TREE_NOTE = "read-only delegate; tree sha256:";

    private final Ledger ledger;
    private final PlanPorts ports;

    Delegating(Ledger ledger) {
        this.ledger = ledger;
        this.ports = ledger.ports();
    }

    /** The latest event of each delegation of a task. */
    public List<Event<Delegation>> observe(TaskId task) {
        PlanState state = ports.journal().read();
        return state.history()
                .dispatches()
                .delegationsOf(state.contract().tasks().get(task).id());
    }

    /** Takes the delegation event's own fields. */
    public Outcome<Event<Delegation>> launch(TaskId task, JsonObject fields) {
        Delegation launch = read(Json.object().putAll(fields), task, Delegation.State.LAUNCHED);
        Delegate delegate = launch.delegate();
        // Detection and git can be slow, so they come before the lock; but not for a launch that is refused anyway.
        boolean isAllowed = whyNotAllowed(ports.journal().read(), launch).isEmpty();
        Optional<String> unable = isAllowed
                ? ports.abilities().whyCannotDelegate(delegate.via(), delegate.transport())
                : Optional.of("the plan changed meanwhile; try again");
        Optional<String> tree = isAllowed && delegate.readOnly() ? Optional.of(treeNote()) : Optional.empty();
        return ledger.write(transaction -> {
            Optional<String> refusal = whyNotAllowed(transaction.state(), launch)
                    .or(() -> unable)
                    .or(() -> Dispatching.objectionToMoreWork(transaction));
            return refusal.isPresent()
                    ? refuse(transaction, task, refusal.get())
                    : new Outcome.Done<>(transaction.append(Actor.CALLER, launch, tree));
        });
    }

    /** Ends a delegation as completed, or as failed if {@code state} says so or a read-only delegate changed the tree. */
    public Outcome<Event<Delegation>> collect(TaskId task, JsonObject fields) {
        Delegation.State state = Fields.of(fields)
                .optional("state")
                .map(field -> field.word(new Delegation.State[] {Delegation.State.COMPLETED, Delegation.State.FAILED}))
                .orElse(Delegation.State.COMPLETED);
        return end(task, fields, state);
    }

    public Outcome<Event<Delegation>> cancel(TaskId task, JsonObject fields) {
        return end(task, fields, Delegation.State.CANCELLED);
    }

    private Outcome<Event<Delegation>> end(TaskId task, JsonObject fields, Delegation.State state) {
        String id = Fields.of(fields).text("delegation_id");
        return ledger.write(transaction -> {
            transaction.state().contract().tasks().get(task);
            Optional<Event<Delegation>> latest = transaction
                    .state()
                    .history()
                    .dispatches()
                    .delegation(id)
                    .filter(event -> event.payload().task().equals(task));
            if (latest.isEmpty() || latest.get().payload().state() != Delegation.State.LAUNCHED) {
                String why = latest.map(
                                event -> "is already " + event.payload().state().word())
                        .orElse("was never launched for it");
                return refuse(transaction, task, "delegation " + Text.quote(id) + " " + why);
            }
            // What was launched is on record; the caller cannot restate it.
            JsonObject.Builder json = Json.object().putAll(fields);
            latest.get().payload().delegate().write(json);
            Optional<String> promised = latest.get().note().filter(note -> note.startsWith(TREE_NOTE));
            if (state != Delegation.State.CANCELLED
                    && promised.isPresent()
                    && !promised.get().equals(treeNote())) {
                String why = "the tree changed under the read-only delegate " + id;
                transaction.append(Actor.HELPER, read(json, task, Delegation.State.FAILED), Optional.of(why));
                return refuse(transaction, task, why + ", so it is recorded as failed");
            }
            Delegation ending = read(json, task, state);
            ending.resultPath().ifPresent(path -> Gates.requireEvidence(ports.files(), path));
            return new Outcome.Done<>(transaction.append(Actor.CALLER, ending));
        });
    }

    private static Optional<String> whyNotAllowed(PlanState state, Delegation launch) {
        Task task = state.contract().tasks().get(launch.task());
        if (!state.contract().generation().has(EventType.DELEGATION.since())) {
            return Optional.of("delegation needs a v7 contract or later");
        } else if (!state.isApproved() || !state.contract().permissions().grants(Grant.AGENT_DELEGATION)) {
            return Optional.of("no approved contract grants agent_delegation");
        } else if (!state.closure().isInProgress(task)) {
            return Optional.of("only a task that has started and is not done can be delegated");
        } else if (!task.parallelSafe() && !launch.delegate().readOnly()) {
            return Optional.of(
                    "the task is not parallel_safe, so only a read-only delegate (\"worktree\": null) may work on it");
        }
        return state.history()
                .dispatches()
                .delegation(launch.delegate().id())
                .map(used -> "the delegation id " + launch.delegate().id() + " is taken; choose another");
    }

    /** Without git, every file stands for the tree. */
    private String treeNote() {
        Json tree = ports.git()
                .tree()
                .map(now -> RunInputs.describe(now, ports.files()))
                .orElseGet(() -> Json.of(new SurfaceScan(new Surface(List.of(".")), ports.files()).files()));
        return TREE_NOTE + ports.canonical().digest(tree);
    }

    private static Delegation read(JsonObject.Builder fields, TaskId task, Delegation.State state) {
        return (Delegation) EventType.DELEGATION.read(
                Fields.of(fields.put("task", task).put("state", state).build()));
    }

    private static Outcome<Event<Delegation>> refuse(Transaction transaction, TaskId task, String reason) {
        return transaction.refuse(Outcome.Ground.DELEGATION, "delegating " + task, Refusal.Stage.DISPATCH, reason);
    }
}
