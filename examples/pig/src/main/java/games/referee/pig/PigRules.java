package games.referee.pig;

import games.referee.core.Require;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Roll to add to the turn's total, or hold to bank it. A 1 loses the total and the turn. */
public final class PigRules extends Rules<PigState, PigAction, PigEvent> {
    private static final Seq<PigAction> ACTIONS = List.of(PigAction.values());

    private final int goal;

    public PigRules(PigConfig config) {
        goal = config.goal();
    }

    @Override
    protected PigState setUp(Step<PigEvent> step) {
        return new PigState(0, 0, 0, 0);
    }

    @Override
    public Status status(PigState state) {
        if (state.firstScore() >= goal) {
            return Status.wonBy(0);
        }
        return state.secondScore() >= goal ? Status.wonBy(1) : Status.turnOf(state.side());
    }

    @Override
    public Seq<PigAction> legalActions(PigState state) {
        return status(state).isOver() ? List.empty() : ACTIONS;
    }

    @Override
    protected PigState resolve(PigState state, PigAction action, Step<PigEvent> step) {
        if (action == PigAction.HOLD) {
            return bank(state, state.turnTotal(), step);
        }
        int face = step.die(6);
        if (face == 1) {
            step.emit(new PigEvent.Busted(state.side(), state.turnTotal()));
            return state.passTurn(state.score());
        }
        int total = state.turnTotal() + face;
        step.emit(new PigEvent.Rolled(state.side(), face, total));
        return state.score() + total >= goal
                ? bank(state, total, step)
                : new PigState(state.firstScore(), state.secondScore(), state.side(), total);
    }

    private static PigState bank(PigState state, int points, Step<PigEvent> step) {
        step.emit(new PigEvent.Banked(state.side(), points, state.score() + points));
        return state.passTurn(state.score() + points);
    }

    @Override
    public void validate(PigState state) {
        Require.range("side", state.side(), 0, 1);
        // Only the side that has just banked can be at the goal, and its last roll is at most 5 over.
        Require.range("firstScore", state.firstScore(), 0, state.side() == 0 ? goal - 1 : goal + 5);
        Require.range("secondScore", state.secondScore(), 0, state.side() == 1 ? goal - 1 : goal + 5);
        Require.range("turnTotal", state.turnTotal(), 0, goal - 1 - state.score());
    }
}
