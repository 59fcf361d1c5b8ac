package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Plays one game with the laws checked on the way, and shrinks it if one breaks. */
final class Trial<C, S, A, E> {
    private final Game<C, S, A, E> game;
    private final long seed;
    private final int maxSteps;
    private final Mover<S, A, E> mover;
    private final StateLaws<S, A, E> laws;
    private final Coverage coverage;
    private Vector<A> played = Vector.empty();

    Trial(Playthroughs<C, S, A, E> settings, Game<C, S, A, E> game, long seed, StateLaws<S, A, E> laws, Coverage seen) {
        this.game = game;
        this.seed = seed;
        this.maxSteps = settings.maxSteps;
        this.mover = new Mover<>(settings, game, seed);
        this.laws = laws;
        this.coverage = seen;
    }

    void run() {
        checkPlayed(actions -> Breach.ifThrows(Law.TOTAL, () -> "The set-up", () -> game.start(seed)));
        Match<S, A, E> match = game.start(seed);
        // What was legal earlier is the likeliest thing to be wrongly accepted now.
        Seq<A> onceLegal = Vector.empty();
        while (true) {
            coverage.states++;
            checkAt(match, at -> laws.checkState(at.state()));
            onceLegal = onceLegal.appendAll(mover.anyOf(match.legalActions()).filter(notIn(onceLegal)));
            Seq<A> probes = match.status().isOver()
                    ? onceLegal
                    : Vector.ofAll(mover.anyOf(onceLegal)).appendAll(mover.anyOf(match.legalActions()));
            for (A probe : probes.appendAll(mover.unlisted(match.state()))) {
                checkAt(match, at -> coverage.rejections += laws.checkAction(at, probe) ? 0 : 1);
            }
            if (match.status().isOver() || played.size() == maxSteps) {
                break;
            }
            A action = mover.choose(match);
            checkAt(match, at -> laws.checkAction(at, action));
            checkAt(match, at -> coverage.oddsChecked += laws.checkOdds(at, action) ? 1 : 0);
            match = match.play(action).get();
            played = played.append(action);
        }
        coverage.finishedGames += match.status().isOver() ? 1 : 0;
        checkPlayed(new GameLaws<>(game, seed)::check);
    }

    private static <A> Predicate<A> notIn(Seq<A> actions) {
        return action -> !actions.contains(action);
    }

    private void checkAt(Match<S, A, E> match, Consumer<Match<S, A, E>> check) {
        try {
            check.accept(match);
        } catch (Breach breach) {
            throw report(breach, actions -> check.accept(replay(actions).get()));
        }
    }

    private void checkPlayed(Consumer<Seq<A>> check) {
        try {
            check.accept(played);
        } catch (Breach breach) {
            throw report(breach, check);
        }
    }

    private AssertionError report(Breach found, Consumer<Seq<A>> check) {
        Seq<A> shortest = Shrinker.shrink(
                played, actions -> breachOf(found.law, check, actions).isDefined());
        Breach breach = breachOf(found.law, check, shortest).getOrElse(found);
        String how = Try.of(() -> Playthrough.describe(game, seed, shortest))
                .getOrElse(() -> "\n  seed:     " + seed + "\n  actions:  " + shortest);
        return new AssertionError(breach.law.headline() + ": " + breach.getMessage() + how, breach.getCause());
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
