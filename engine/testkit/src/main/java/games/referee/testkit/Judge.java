package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.function.Consumer;

/** Runs checks on the game of one seed. Where one finds a breach, it shrinks the game and reports that. */
record Judge<C, S, A, E>(Game<C, S, A, E> game, long seed, Set<Law> waived) {
    void checkAt(Match<S, A, E> match, Consumer<Match<S, A, E>> check) {
        try {
            check.accept(match);
        } catch (Breach breach) {
            report(
                    breach,
                    match.history(),
                    actions -> check.accept(replay(actions).get()));
        }
    }

    void checkPlayed(Seq<A> played, Consumer<Seq<A>> check) {
        try {
            check.accept(played);
        } catch (Breach breach) {
            report(breach, played, check);
        }
    }

    private void report(Breach found, Seq<A> played, Consumer<Seq<A>> check) {
        if (waived.contains(found.law)) {
            return;
        }
        Seq<A> shortest = Shrinker.shrink(
                played, actions -> breachOf(found.law, check, actions).isDefined());
        Breach breach = breachOf(found.law, check, shortest).getOrElse(found);
        String how = Try.of(() -> Playthrough.describe(game, seed, shortest))
                .getOrElse(() -> "\n  seed:     " + seed + "\n  actions:  " + shortest);
        throw new AssertionError(breach.law.headline() + ": " + breach.getMessage() + how, breach.getCause());
    }

    private Option<Breach> breachOf(Law law, Consumer<Seq<A>> check, Seq<A> actions) {
        if (replay(actions).isEmpty()) {
            return Option.none();
        }
        try {
            check.accept(actions);
            return Option.none();
        } catch (Breach breach) {
            return Option.when(breach.law == law, breach);
        }
    }

    /** The match after the actions; none if they are no longer a legal game. */
    private Option<Match<S, A, E>> replay(Seq<A> actions) {
        return Try.of(() -> game.start(seed).playAll(actions).get()).toOption();
    }
}
