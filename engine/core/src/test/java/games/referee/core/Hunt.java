package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A toy game that is open to mods: shoot at targets until none is left. */
final class Hunt extends Rules<Integer, Hunt.Action, Hunt.Event> {
    static final int CAP = 10;
    static final ExtensionPoint<Integer, Iterable<? extends Action>> ON_WAIT = ExtensionPoint.named("effect");

    sealed interface Action {}

    record Shoot() implements Action {}

    /** Another spelling of {@link Shoot}. */
    record Fire() implements Action {}

    record Wait() implements Action {}

    record Spawn(int count) implements Action, HostAction {}

    record Idle() implements Action, HostAction {}

    sealed interface Event {}

    record Started() implements Event {}

    record Rolled(int face) implements Event {}

    record Killed() implements Event {}

    record Spawned() implements Event {}

    record Nonsense(String code, String message) implements Rejection, Mistake {}

    private final Option<Hook<Integer, Iterable<? extends Action>>> onWait;

    private Hunt(String effect, Extensions extensions) {
        onWait = Option.when(!effect.isEmpty(), () -> extensions.require(ON_WAIT, effect, "onWait"));
    }

    static RuleSet<String, Integer, Action, Event> ruleSet() {
        return RuleSet.builder(
                        "hunt", "", effect -> new Hunt(effect, Extensions.NONE), Notation.ofRecords(Action.class))
                .extensible(Hunt::new)
                .revision(2)
                .preset("plain", "")
                .board((rules, targets) -> targets + " left")
                .bot("shooter", rules -> Policy.of((state, rng) -> new Shoot()))
                .build();
    }

    @Override
    protected Integer setUp(Step<Event> step) {
        step.emit(new Started());
        return 3;
    }

    @Override
    public Option<Rejection> check(Integer targets, Action action) {
        if (action instanceof Spawn spawn && spawn.count < 1) {
            return Option.some(new Nonsense("bad-count", "Spawn at least one."));
        } else if (action instanceof Spawn spawn && targets + spawn.count > CAP) {
            return Option.some(Rejection.of("full", "There is no room."));
        }
        return super.check(targets, action instanceof HostAction || action instanceof Fire ? new Shoot() : action);
    }

    @Override
    protected Integer resolve(Integer targets, Action action, Step<Event> step) {
        if (action instanceof Spawn spawn) {
            step.emit(new Spawned());
            return targets + spawn.count;
        } else if (action instanceof Wait || action instanceof Idle) {
            int[] now = {targets};
            onWait.forEach(hook -> hook.<Action>carryOut(
                    hook.ask(targets, step),
                    step,
                    each -> check(now[0], each).onEmpty(() -> now[0] = resolve(now[0], each, step))));
            return now[0];
        }
        boolean hit = step.merged(dice -> {
            int face = dice.die(6);
            dice.emit(new Rolled(face));
            return face > 4;
        });
        if (hit) {
            step.emit(new Killed());
        }
        return hit ? targets - 1 : targets;
    }

    @Override
    public Seq<Action> legalActions(Integer targets) {
        return targets == 0 ? List.empty() : List.of(new Shoot(), new Wait());
    }

    @Override
    public Status status(Integer targets) {
        return targets == 0 ? Status.WON : Status.ONGOING;
    }

    @Override
    public void validate(Integer targets) {
        Require.range("targets", targets, 0, CAP);
    }
}
