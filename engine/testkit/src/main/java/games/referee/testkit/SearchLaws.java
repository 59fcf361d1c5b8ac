package games.referee.testkit;

import games.referee.core.Fraction;
import games.referee.core.Match;
import games.referee.core.Outcome;
import games.referee.core.Playout;
import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Walk;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The laws that hold the quick ways of a search, walks and playouts, to the game that is played. */
record SearchLaws<S, A, E>(Rules<S, A, E> rules) {
    /** Compares the odds of an accepted action, and says whether they could be counted within the limit. */
    boolean checkMerged(S state, A action, int limit) {
        return compare(String.valueOf(action), limit, walk -> walk.outcomes(state, action));
    }

    boolean checkMergedSetUp(int limit) {
        return compare("the set-up", limit, Walk::setUps);
    }

    private boolean compare(
            String what, int limit, Function<Walk<S, A, E>, Either<Rejection, Seq<Outcome<S, E>>>> outcomes) {
        return Breach.ifThrows(Law.MERGED, () -> "Walking " + what, () -> {
            Walk<S, A, E> walk = Walk.of(rules, limit);
            var plain = outcomes.apply(walk.unmerged());
            var merged = plain.flatMap(counted -> outcomes.apply(walk));
            if (merged.isRight()) {
                Map<S, Fraction> mergedOdds = byState(merged.get());
                // Both add up to 1, so there is no need to look the other way.
                byState(plain.get())
                        .forEach((state, chance) -> Breach.unless(
                                chance.equals(mergedOdds.get(state)),
                                Law.MERGED,
                                () -> what + " leads to " + state + " with a chance of " + chance + ", but merged, of "
                                        + mergedOdds.getOrDefault(state, Fraction.ZERO)));
            }
            return merged.isRight();
        });
    }

    private Map<S, Fraction> byState(Seq<Outcome<S, E>> outcomes) {
        Map<S, Fraction> odds = new LinkedHashMap<>();
        outcomes.forEach(outcome -> odds.merge(outcome.state(), outcome.probability(), Fraction::plus));
        return odds;
    }

    /** Plays the actions in one playout, from the first of the matches that they gave. */
    void checkPlayout(Seq<Match<S, A, E>> matches, Seq<A> actions) {
        Playout<S, A> playout =
                Playout.from(rules, matches.head().state(), matches.head().rng());
        for (int i = 0; i < actions.size(); i++) {
            A action = actions.get(i);
            Match<S, A, E> expected = matches.get(i + 1);
            S state = Breach.ifThrows(Law.PLAYOUT, () -> "In a playout, " + action, () -> playout.play(action));
            Breach.unless(
                    state.equals(expected.state()) && playout.rng().equals(expected.rng()),
                    Law.PLAYOUT,
                    () -> "in a playout, " + action + " gives " + state + " " + playout.rng() + ", not "
                            + expected.state() + " " + expected.rng());
        }
    }
}
