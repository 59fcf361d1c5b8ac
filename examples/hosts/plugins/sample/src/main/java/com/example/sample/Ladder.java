package com.example.sample;

import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Reach the tenth rung in eight moves. A leap of several rungs may end in a fall to the ground. */
public final class Ladder extends Rules<Ladder.Climber, Ladder.Move, Ladder.Landed> implements RuleSetProvider {
    record Climber(int rung, Seq<Move> moves) {}

    sealed interface Move {}

    record Climb() implements Move {}

    record Leap(int rungs) implements Move {}

    record Landed(int rung) {}

    @Override
    protected Climber setUp(Step<Landed> step) {
        return new Climber(0, List.empty());
    }

    @Override
    public Status status(Climber climber) {
        if (climber.rung() >= 10) {
            return Status.WON;
        }
        return climber.moves().size() < 8 ? Status.ONGOING : Status.LOST;
    }

    @Override
    public Seq<Move> legalActions(Climber climber) {
        return status(climber).isOver() ? List.empty() : List.of(new Climb(), new Leap(2), new Leap(3));
    }

    @Override
    protected Climber resolve(Climber climber, Move move, Step<Landed> step) {
        int rungs = move instanceof Leap leap ? leap.rungs() : 1;
        int rung = step.chance(rungs - 1, 6) ? 0 : climber.rung() + rungs;
        step.emit(new Landed(rung));
        return new Climber(rung, climber.moves().append(move));
    }

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return RuleSet.builder("ladder", this, Notation.ofRecords(Move.class)).build();
    }
}
