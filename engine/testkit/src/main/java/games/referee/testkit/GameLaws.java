package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The laws that are checked over a whole game, by playing it again. */
record GameLaws<C, S, A, E>(Game<C, S, A, E> game, long seed) {
    /** Its dotless i catches text that is cased in the default locale. */
    private static final Locale TURKISH = Locale.forLanguageTag("tr-TR");

    void check(Seq<A> actions) {
        Vector<Match<S, A, E>> matches = Vector.of(game.start(seed));
        Vector<String> imprints = Vector.of(imprint(matches.head()));
        for (A action : actions) {
            Match<S, A, E> next = play(matches.last(), action, Law.REPEATABLE);
            matches = matches.append(next);
            imprints = imprints.append(imprint(next));
        }
        for (int step = 0; step < matches.size(); step++) {
            String was = imprints.get(step);
            String is = imprint(matches.get(step));
            Breach.unless(was.equals(is), Law.UNCHANGING, () -> "later play changed " + was + " into " + is);
        }
        checkElsewhere(matches, actions);
    }

    /** Plays the game with new rules, on another thread and in another locale. */
    private void checkElsewhere(Vector<Match<S, A, E>> expected, Seq<A> actions) {
        Supplier<Seq<Match<S, A, E>>> replay = () -> actions.scanLeft(
                game.ruleSet().game(game.config()).start(seed), (match, action) -> play(match, action, Law.REPEATABLE));
        Seq<Match<S, A, E>> actual = Breach.ifThrows(Law.REPEATABLE, () -> "Playing again", () -> elsewhere(replay));
        expected.zip(actual)
                .forEach(pair -> requireSame(pair._1(), pair._2(), Law.REPEATABLE, "on another thread, in Turkish"));
    }

    private static synchronized <T> T elsewhere(Supplier<T> work) {
        Locale original = Locale.getDefault();
        Locale.setDefault(TURKISH);
        try {
            return CompletableFuture.supplyAsync(work, task -> new Thread(task).start())
                    .join();
        } finally {
            Locale.setDefault(original);
        }
    }

    private Match<S, A, E> play(Match<S, A, E> match, A action, Law law) {
        return Breach.ifThrows(law, () -> "Playing " + action, () -> match.play(action))
                .getOrElseThrow(rejection -> new Breach(law, action + " is now rejected: " + rejection, null));
    }

    private void requireSame(Match<S, A, E> expected, Match<S, A, E> actual, Law law, String how) {
        Breach.unless(
                expected.state().equals(actual.state())
                        && expected.rng().equals(actual.rng())
                        && expected.events().equals(actual.events()),
                law,
                () -> how + ", step " + expected.step() + " gives " + imprint(actual) + ", not " + imprint(expected));
    }

    private String imprint(Match<S, A, E> match) {
        return StateLaws.imprint(match.state()) + " " + match.events() + " " + match.rng();
    }
}
