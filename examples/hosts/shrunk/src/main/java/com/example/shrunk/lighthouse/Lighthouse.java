package com.example.shrunk.lighthouse;

import games.referee.core.HostAction;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The host's own game: keep the lamp lit until enough ships have passed. Its commands and its JSON are derived. */
public final class Lighthouse extends Rules<Lighthouse.State, Lighthouse.Action, Lighthouse.Event>
        implements RuleSetProvider {
    private static final int SHIPS = 12;

    enum Flame {
        LOW,
        HIGH
    }

    record State(int oil, Seq<Flame> shipsGuided) {}

    sealed interface Action {}

    record Burn(Flame flame) implements Action {}

    /** Only a typed command makes one, so to a shrinker it looks unused. */
    record Resupply() implements Action, HostAction {}

    sealed interface Event {}

    record ShipPassed(Flame flame, int oilLeft) implements Event {}

    enum Weather implements Event {
        THICK_FOG
    }

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return RuleSet.builder("lighthouse", this, Notation.ofRecords(Action.class))
                .build();
    }

    @Override
    protected State setUp(Step<Event> step) {
        return new State(20 + step.die(6), List.empty());
    }

    @Override
    public Status status(State state) {
        return state.shipsGuided().size() == SHIPS ? Status.WON : state.oil() <= 0 ? Status.LOST : Status.ONGOING;
    }

    @Override
    public Seq<Action> legalActions(State state) {
        return status(state).isOver() ? List.empty() : List.of(Flame.values()).map(Burn::new);
    }

    @Override
    public Option<Rejection> check(State state, Action action) {
        return action instanceof HostAction && !status(state).isOver() ? Option.none() : super.check(state, action);
    }

    @Override
    protected State resolve(State state, Action action, Step<Event> step) {
        if (!(action instanceof Burn burn)) {
            return new State(state.oil() + 5, state.shipsGuided());
        }
        boolean isHigh = burn.flame() == Flame.HIGH;
        int oil = state.oil() - (isHigh ? 2 : 1);
        if (step.die(6) > (isHigh ? 5 : 2)) {
            step.emit(Weather.THICK_FOG);
            return new State(oil, state.shipsGuided());
        }
        step.emit(new ShipPassed(burn.flame(), oil));
        return new State(oil, state.shipsGuided().append(burn.flame()));
    }
}
