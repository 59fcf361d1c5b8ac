package com.example.longwayhome;

import com.example.longwayhome.Scene.Told;
import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The story's state: a scene, and the state of its game. */
record Moment<S, A, E>(Scene<S, A, E> scene, S state) {
    Status status() {
        return scene.game().rules().status(state);
    }

    Seq<Move> moves() {
        return scene.game().rules().legalActions(state).map(scene.asMove());
    }

    Option<Rejection> check(Move move) {
        return scene.actionOf(move)
                .map(action -> scene.game().rules().check(state, action))
                .getOrElse(() -> Option.some(Rejection.of("not-here", "You are still in the " + scene.name() + ".")));
    }

    Moment<S, A, E> play(Move move, Step<Told> step) {
        A action = scene.actionOf(move).get();
        return new Moment<>(scene, step.apply(scene.game().rules(), state, action, event -> new Told(scene, event)));
    }

    String board() {
        return scene.game().board(state).getOrElse("");
    }

    Object view() {
        return scene.game().perspective().view(state, 0);
    }

    /** Leaves out what the scene's game hides, such as all that stirs in the dark. */
    Seq<Told> seen(Moment<?, ?, ?> before, Seq<Told> told) {
        @SuppressWarnings("unchecked") // The same scene has the same type of state.
        S earlier = before.scene.equals(scene) ? (S) before.state : state;
        var ownAndTitles = told.map(Told::event).partition(scene.events()::isInstance);
        Seq<E> seen =
                scene.game().perspective().events(earlier, ownAndTitles._1().map(scene.events()::cast), state, 0);
        return ownAndTitles._2().appendAll(seen).map(event -> new Told(scene, event));
    }

    Saved saved() {
        return scene.asSaved().apply(scene.game().snapshot(state));
    }

    /** The scene's own bot, which gives way to {@code next} when the scene is won. */
    Policy<Moment<?, ?, ?>, Move> autopilot(Policy<Moment<?, ?, ?>, Move> next) {
        return lifted(scene.game().bot(scene.bot()).get(), next);
    }

    @SuppressWarnings("unchecked") // As in seen.
    private Policy<Moment<?, ?, ?>, Move> lifted(Policy<S, A> bot, Policy<Moment<?, ?, ?>, Move> next) {
        return (now, rng) -> {
            if (now.status().isOver()) {
                return new Decision<>(new Move.Onward(), next);
            }
            Decision<S, A> decision = bot.decide((S) now.state, rng);
            return new Decision<>(scene.asMove().apply(decision.action()), lifted(decision.next(), next));
        };
    }
}
