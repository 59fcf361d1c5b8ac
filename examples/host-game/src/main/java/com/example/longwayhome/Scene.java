package com.example.longwayhome;

import games.referee.core.Game;
import games.referee.core.Step;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * One part of the story: a game, and how its actions and snapshots become the story's.
 *
 * @param bot the bot that plays it on autopilot
 */
record Scene<S, A, E>(
        Game<?, S, A, E> game,
        String bot,
        Class<A> actions,
        Class<E> events,
        Function<A, Move> asMove,
        Function<Object, Saved> asSaved) {

    /** The word that its moves begin with. */
    String name() {
        return game.ruleSet().id();
    }

    Moment<S, A, E> begin(Step<Told> step) {
        step.emit(new Told(this, "== " + game.ruleSet().summary()));
        return new Moment<>(this, step.start(game.rules(), event -> new Told(this, event)));
    }

    Moment<S, A, E> restore(Saved saved) {
        return new Moment<>(this, game.restore(saved.game()));
    }

    /** The game's action, if the move is for this scene. */
    Option<A> actionOf(Move move) {
        return move instanceof Move.Inner inner && actions.isInstance(inner.action())
                ? Option.some(actions.cast(inner.action()))
                : Option.none();
    }

    String narrate(Object event) {
        return events.isInstance(event) ? game.ruleSet().narrator().narrate(events.cast(event)) : event.toString();
    }

    /** The story's event: one of a scene's game, or the scene's title. */
    record Told(Scene<?, ?, ?> scene, Object event) {}
}
