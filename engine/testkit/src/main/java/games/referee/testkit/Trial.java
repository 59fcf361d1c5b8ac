package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Predicate;

/** Plays one game, with laws 1 to 9 checked on the way. */
final class Trial<C, S, A, E> {
    private final Game<C, S, A, E> game;
    private final long seed;
    private final Playthroughs<C, S, A, E> settings;
    private final Judge<C, S, A, E> judge;
    private final StateLaws<S, A, E> laws;
    private final Coverage coverage;

    Trial(Playthroughs<C, S, A, E> settings, Judge<C, S, A, E> judge, StateLaws<S, A, E> laws, Coverage coverage) {
        this.game = judge.game();
        this.seed = judge.seed();
        this.settings = settings;
        this.judge = judge;
        this.laws = laws;
        this.coverage = coverage;
    }

    /** Gives the actions that were played. */
    Seq<A> run() {
        Vector<A> played = Vector.empty();
        judge.checkPlayed(played, actions -> Breach.ifThrows(Law.TOTAL, () -> "The set-up", () -> game.start(seed)));
        Mover<S, A, E> mover = new Mover<>(settings, game, seed);
        Match<S, A, E> match = game.start(seed);
        // What was legal earlier is the likeliest thing to be wrongly accepted now.
        Seq<A> onceLegal = Vector.empty();
        while (true) {
            coverage.states++;
            judge.checkAt(match, at -> laws.checkState(at.state()));
            onceLegal = onceLegal.appendAll(mover.anyOf(match.legalActions()).filter(notIn(onceLegal)));
            Seq<A> probes = match.status().isOver()
                    ? onceLegal
                    : Vector.ofAll(mover.anyOf(onceLegal)).appendAll(mover.anyOf(match.legalActions()));
            for (A probe : probes.appendAll(mover.unlisted(match.state()))) {
                judge.checkAt(match, at -> coverage.rejections += laws.checkAction(at, probe) ? 0 : 1);
            }
            if (match.status().isOver() || played.size() == settings.maxSteps) {
                break;
            }
            A action = choose(mover, match);
            judge.checkAt(match, at -> laws.checkAction(at, action));
            judge.checkAt(match, at -> coverage.oddsChecked += laws.checkOdds(at, action) ? 1 : 0);
            match = match.play(action).get();
            played = played.append(action);
        }
        coverage.finishedGames += match.status().isOver() ? 1 : 0;
        judge.checkPlayed(played, new GameLaws<>(game, seed)::check);
        return played;
    }

    /** If a leading bot throws, it is reported as the breach that it is. */
    private A choose(Mover<S, A, E> mover, Match<S, A, E> match) {
        try {
            return mover.choose(match);
        } catch (RuntimeException thrown) {
            judge.checkAt(match, new DescriptorLaws<>(game, seed)::checkBots);
            throw thrown;
        }
    }

    private static <A> Predicate<A> notIn(Seq<A> actions) {
        return action -> !actions.contains(action);
    }
}
