package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.JqwikException;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;

/**
 * Checks the laws of {@link games.referee.core.Rules} for any rule set, on states reached by play:
 *
 * <pre>{@code
 * Laws.of(MyRules.ruleSet()).invariant("no debt", state -> state.gold() >= 0).check();
 * }</pre>
 *
 * <p>A failure names the law, and is shrunk to a short list of commands with its seed and config. Runs are seeded, so
 * they repeat. It is immutable: each setting gives a new value. Law 1 briefly changes the JVM's default locale.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Laws<C, S, A, E> {
    private final Playthroughs<C, S, A, E> playthroughs;
    private final Map<String, Predicate<? super S>> invariants;
    private final Predicate<? super A> isHostAction;
    private final int games;
    private final long seed;

    private Laws(
            Playthroughs<C, S, A, E> playthroughs,
            Map<String, Predicate<? super S>> invariants,
            Predicate<? super A> isHostAction,
            int games,
            long seed) {
        this.playthroughs = playthroughs;
        this.invariants = invariants;
        this.isHostAction = isHostAction;
        this.games = games;
        this.seed = seed;
    }

    /** The laws, on 30 games played as {@link Playthroughs} does by default. */
    public static <C, S, A, E> Laws<C, S, A, E> of(RuleSet<C, S, A, E> ruleSet) {
        return of(Playthroughs.of(ruleSet));
    }

    /** The laws, on 30 games with your own configs, actions, bots and length. */
    public static <C, S, A, E> Laws<C, S, A, E> of(Playthroughs<C, S, A, E> playthroughs) {
        return new Laws<>(playthroughs, LinkedHashMap.empty(), action -> false, 30, 1);
    }

    /** Adds an invariant for law 7, which also runs the rules' own {@code validate}. */
    public Laws<C, S, A, E> invariant(String name, Predicate<? super S> holds) {
        Require.that(!invariants.containsKey(name), "name", "is already an invariant's: " + name);
        return new Laws<>(playthroughs, invariants.put(name, holds), isHostAction, games, seed);
    }

    /** Says which actions are the host's, for law 4. Those that the descriptor gives as examples always are. */
    public Laws<C, S, A, E> hostActions(Predicate<? super A> isHostAction) {
        return new Laws<>(playthroughs, invariants, isHostAction, games, seed);
    }

    /** Plays this many games. */
    public Laws<C, S, A, E> games(int games) {
        return new Laws<>(playthroughs, invariants, isHostAction, Require.atLeast("games", games, 1), seed);
    }

    /** Generates other games. The default seed is 1. */
    public Laws<C, S, A, E> seed(long seed) {
        return new Laws<>(playthroughs, invariants, isHostAction, games, seed);
    }

    /**
     * Plays the games and checks the laws.
     *
     * @return what was reached
     * @throws AssertionError if a law is broken
     */
    public Coverage check() {
        Coverage coverage = new Coverage();
        boolean ownSession = startsSession();
        try {
            checkGames(coverage);
        } finally {
            if (ownSession) {
                JqwikSession.finish();
            }
        }
        return coverage;
    }

    /** jqwik's generators need a session. Its own tests have one already, and refusing a second is how it says so. */
    private static boolean startsSession() {
        try {
            JqwikSession.start();
            return true;
        } catch (JqwikException alreadyInOne) {
            return false;
        }
    }

    private void checkGames(Coverage coverage) {
        Random random = new Random(seed);
        RandomGenerator<C> configs = playthroughs.configs.generator(1_000);
        for (int i = 0; i < games; i++) {
            Game<C, S, A, E> game =
                    playthroughs.ruleSet.game(configs.next(random).value());
            var laws = new StateLaws<>(game, invariants, isHostAction);
            new Trial<>(playthroughs, game, random.nextLong(), laws, coverage).run();
        }
    }
}
