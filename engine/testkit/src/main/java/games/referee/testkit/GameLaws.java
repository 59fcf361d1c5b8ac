package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.json.LoadedGame;
import games.referee.json.Saves;
import io.vavr.collection.List;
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
        for (int step : List.of(actions.size() / 3, actions.size() * 2 / 3, actions.size())
                .distinct()) {
            checkSavedAt(step, matches, actions);
        }
    }

    /** Loading must keep the history, and the snapshot alone must be enough to play on to the same end. */
    private void checkSavedAt(int step, Vector<Match<S, A, E>> expected, Seq<A> actions) {
        Match<S, A, E> afterUndo = expected.last().seek(step).get();
        Match<S, A, E> withHistory = reloaded(afterUndo);
        Breach.unless(
                withHistory.history().equals(afterUndo.history())
                        && withHistory.undone().equals(afterUndo.undone()),
                Law.SAVES,
                () -> "the history is not the same after a save at step " + step);
        Match<S, A, E> match = reloaded(expected.get(step).keepingNoHistory());
        for (int next = step; next < actions.size(); next++) {
            match = play(match, actions.get(next), Law.SAVES);
            requireSame(expected.get(next + 1), match, Law.SAVES, "after a save at step " + step);
        }
    }

    private Match<S, A, E> reloaded(Match<S, A, E> match) {
        LoadedGame<C, S, A, E> loaded = Breach.ifThrows(
                        Law.SAVES, () -> "Saving", () -> Saves.read(game.ruleSet(), Saves.write(game, match)))
                .getOrElseThrow(problem -> new Breach(Law.SAVES, "the save is refused: " + problem.message(), null));
        Match<S, A, E> after = loaded.match();
        Breach.unless(
                after.state().equals(match.state()) && after.rng().equals(match.rng()),
                Law.SAVES,
                () -> imprint(match) + " is loaded as " + imprint(after));
        Breach.unless(
                loaded.game().config().equals(game.config()),
                Law.SAVES,
                () -> "the config is loaded as " + loaded.game().config());
        Breach.unless(
                loaded.warnings().isEmpty(),
                Law.SAVES,
                () -> loaded.warnings().head().message());
        return after;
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
