package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import io.vavr.collection.HashSet;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.JqwikException;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;

/**
 * Checks the nine laws of {@link games.referee.core.Rules}, and seven more of its descriptor and of searches, for any
 * rule set, on states reached by play:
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
    private static final int GAMES_TO_A_FAR_WALK = 4;

    private final Playthroughs<C, S, A, E> playthroughs;
    private final Map<String, Predicate<? super S>> invariants;
    private final Predicate<? super A> isHostAction;
    private final int games;
    private final long seed;
    private final Set<Law> waived;

    private Laws(
            Playthroughs<C, S, A, E> playthroughs,
            Map<String, Predicate<? super S>> invariants,
            Predicate<? super A> isHostAction,
            int games,
            long seed,
            Set<Law> waived) {
        this.playthroughs = playthroughs;
        this.invariants = invariants;
        this.isHostAction = isHostAction;
        this.games = games;
        this.seed = seed;
        this.waived = waived;
    }

    /** The laws, on 30 games played as {@link Playthroughs} does by default. */
    public static <C, S, A, E> Laws<C, S, A, E> of(RuleSet<C, S, A, E> ruleSet) {
        return of(Playthroughs.of(ruleSet));
    }

    /** The laws, on 30 games with your own configs, actions, bots and length. */
    public static <C, S, A, E> Laws<C, S, A, E> of(Playthroughs<C, S, A, E> playthroughs) {
        return new Laws<>(playthroughs, LinkedHashMap.empty(), action -> false, 30, 1, HashSet.empty());
    }

    /** Adds an invariant for law 7, which also runs the rules' own {@code validate}. */
    public Laws<C, S, A, E> invariant(String name, Predicate<? super S> holds) {
        Require.that(!invariants.containsKey(name), "name", "is already an invariant's: " + name);
        return new Laws<>(playthroughs, invariants.put(name, holds), isHostAction, games, seed, waived);
    }

    /** Says which actions are the host's, for law 4, beside those that the descriptor marks or gives as examples. */
    public Laws<C, S, A, E> hostActions(Predicate<? super A> isHostAction) {
        return new Laws<>(playthroughs, invariants, isHostAction, games, seed, waived);
    }

    /** Plays this many games. */
    public Laws<C, S, A, E> games(int games) {
        return new Laws<>(playthroughs, invariants, isHostAction, Require.atLeast("games", games, 1), seed, waived);
    }

    /** Generates other games. The default seed is 1. */
    public Laws<C, S, A, E> seed(long seed) {
        return new Laws<>(playthroughs, invariants, isHostAction, games, seed, waived);
    }

    /** Lets one of laws 10 to 16 be broken, such as law 12 by a {@code hashCode} that skips a field for speed. */
    public Laws<C, S, A, E> waiving(int law) {
        Law named = Law.numbered(Require.range("law", law, 10, Law.values().length));
        return new Laws<>(playthroughs, invariants, isHostAction, games, seed, waived.add(named));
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
        // A game that does not declare its seats counts them by playing, so one serves all trials of its config.
        HashMap<C, Game<C, S, A, E>> byConfig = new HashMap<>();
        ArrayList<Runnable> reviews = new ArrayList<>();
        for (int i = 0; i < games; i++) {
            Game<C, S, A, E> game =
                    byConfig.computeIfAbsent(configs.next(random).value(), playthroughs.ruleSet::game);
            var judge = new Judge<>(game, random.nextLong(), waived);
            var laws = new StateLaws<>(
                    game, invariants, (A action) -> isHostAction.test(action) || game.isHostAction(action));
            Seq<A> played = new Trial<>(playthroughs, judge, laws, coverage).run();
            var review = new Review<>(judge, coverage, i % GAMES_TO_A_FAR_WALK == 0);
            reviews.add(() -> review.run(played));
        }
        // A fault in the rules shows in views and bots too, so all games look for it at its source first.
        reviews.forEach(Runnable::run);
    }
}
