package games.referee.testkit;

import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A sound toy game. Each test of a law breaks one thing in it. */
class Race extends Rules<Race.State, Race.Move, String> {
    static final int FINISH = 30;

    record State(int distance, Seq<String> notes) {}

    enum Move {
        RUN,
        WALK,
        REST,
        CHEAT
    }

    RuleSet<NoConfig, State, Move, String> ruleSet() {
        return descriptor().build();
    }

    RuleSet.Builder<NoConfig, Race, State, Move, String> descriptor() {
        return RuleSet.builder("race", this, notation())
                .board((rules, state) -> "at " + state.distance())
                .bot("runner", rules -> Policy.of((state, rng) -> Move.RUN));
    }

    Notation<Move> notation() {
        return Notation.ofEnum(Move.values());
    }

    @Override
    protected State setUp(Step<String> step) {
        step.emit("off");
        return new State(0, List.empty());
    }

    @Override
    public Option<Rejection> check(State state, Move move) {
        if (status(state).isOver()) {
            return Option.some(Rejection.of("game-over", "It is over."));
        }
        return Option.when(move == Move.CHEAT, Rejection.of("no-cheating", "No."));
    }

    @Override
    protected State resolve(State state, Move move, Step<String> step) {
        if (move == Move.REST) {
            return state;
        }
        int gain = move == Move.RUN ? step.die(6) : 1;
        step.emit("ran " + gain);
        if (state.distance() + gain >= FINISH) {
            step.emit("finished");
        }
        return new State(state.distance() + gain, state.notes());
    }

    @Override
    public Seq<Move> legalActions(State state) {
        return status(state).isOver() ? List.empty() : List.of(Move.RUN, Move.WALK, Move.REST);
    }

    @Override
    public Status status(State state) {
        return state.distance() >= FINISH ? Status.WON : Status.ONGOING;
    }
}
