package com.example.host;

import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A host's own game, which is discovered. */
public final class Coins extends Rules<Coins.Purse, Coins.Move, Coins.Event> implements RuleSetProvider {
    public enum Face {
        HEADS_UP,
        TAILS_UP
    }

    public record Config(long stake) {}

    public record Purse(long coins, Option<Face> last) {}

    public record View(Option<Face> last) {}

    public enum Move {
        TOSS_COIN
    }

    public sealed interface Event {
        record Tossed(Face face, Option<Face> before) implements Event {}

        enum Signal implements Event {
            TABLE_OPENED
        }
    }

    @Override
    public RuleSet<Config, Purse, Move, Event> ruleSet() {
        return RuleSet.builder("coins", new Config(5), config -> new Coins(), Notation.ofRecords(Move.class))
                .view((rules, purse) -> new View(purse.last()))
                .build();
    }

    @Override
    protected Purse setUp(Step<Event> step) {
        step.emit(Event.Signal.TABLE_OPENED);
        return new Purse(0, Option.none());
    }

    @Override
    protected Purse resolve(Purse purse, Move move, Step<Event> step) {
        Face face = step.pick(List.of(Face.values()));
        step.emit(new Event.Tossed(face, purse.last()));
        return new Purse(purse.coins() + 1, Option.some(face));
    }

    @Override
    public Seq<Move> legalActions(Purse purse) {
        return List.of(Move.TOSS_COIN);
    }

    @Override
    public Status status(Purse purse) {
        return Status.ONGOING;
    }
}
