package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Generates games by playing them, so that every state is one that can be reached. Give it to {@link Laws}, or use
 * {@link #arbitrary()} in a jqwik property of your own. It is immutable: each setting gives a new generator.
 *
 * <p>By default it plays the default config and the presets for up to 100 steps, with legal actions picked at random and
 * now and then one of the descriptor's host actions.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Playthroughs<C, S, A, E> {
    final RuleSet<C, S, A, E> ruleSet;
    final Arbitrary<C> configs;
    final Option<Arbitrary<? extends A>> extraActions;
    final Seq<String> bots;
    final Predicate<? super A> isRare;
    final int maxSteps;

    private Playthroughs(
            RuleSet<C, S, A, E> ruleSet,
            Arbitrary<C> configs,
            Option<Arbitrary<? extends A>> extraActions,
            Seq<String> bots,
            Predicate<? super A> isRare,
            int maxSteps) {
        this.ruleSet = ruleSet;
        this.configs = configs;
        this.extraActions = extraActions;
        this.bots = bots;
        this.isRare = isRare;
        this.maxSteps = maxSteps;
    }

    /** Games of the rule set. */
    public static <C, S, A, E> Playthroughs<C, S, A, E> of(RuleSet<C, S, A, E> ruleSet) {
        Seq<C> configs =
                ruleSet.presets().values().prepend(ruleSet.defaultConfig()).distinct();
        return new Playthroughs<>(
                ruleSet, Arbitraries.of(configs.asJava()), Option.none(), List.empty(), action -> false, 100);
    }

    /** Plays under these configs. */
    public Playthroughs<C, S, A, E> configs(Arbitrary<C> configs) {
        return new Playthroughs<>(ruleSet, configs, extraActions, bots, isRare, maxSteps);
    }

    /** Also tries these actions, legal or not: host actions, other spellings, and nonsense that must be rejected. */
    public Playthroughs<C, S, A, E> alsoTrying(Arbitrary<? extends A> actions) {
        return new Playthroughs<>(ruleSet, configs, Option.some(actions), bots, isRare, maxSteps);
    }

    /**
     * Lets one of the descriptor's bots lead, to reach states that random play does not. It makes all the moves in a
     * quarter of the games, nine in ten in a quarter, half in a quarter, and none in the rest.
     */
    public Playthroughs<C, S, A, E> ledBy(String bot) {
        Require.that(ruleSet.botNames().contains(bot), "bot", ruleSet.id() + " has no bot " + Text.quote(bot));
        return new Playthroughs<>(ruleSet, configs, extraActions, bots.append(bot), isRare, maxSteps);
    }

    /** Picks such actions a fiftieth as often. Use it for {@code quit} and the like, which cut games short. */
    public Playthroughs<C, S, A, E> rarely(Predicate<? super A> isRare) {
        return new Playthroughs<>(ruleSet, configs, extraActions, bots, isRare, maxSteps);
    }

    /** Plays each game for at most this many steps. */
    public Playthroughs<C, S, A, E> steps(int maxSteps) {
        return new Playthroughs<>(ruleSet, configs, extraActions, bots, isRare, Require.atLeast("steps", maxSteps, 0));
    }

    /** The games, for {@code @ForAll}. A failing one shrinks toward a simpler config and fewer steps. */
    public Arbitrary<Playthrough<C, S, A, E>> arbitrary() {
        Arbitrary<Long> seeds = Arbitraries.randomValue(random -> random.nextLong());
        // Every game is generated at full length, and only shrinking shortens it.
        Arbitrary<Integer> lengths = Arbitraries.fromGenerator(random -> new ShrinkingLength(maxSteps));
        return Combinators.combine(configs, seeds, lengths).as(this::play).withoutEdgeCases();
    }

    private Playthrough<C, S, A, E> play(C config, long seed, int steps) {
        Game<C, S, A, E> game = ruleSet.game(config);
        Mover<S, A, E> mover = new Mover<>(this, game, seed);
        Match<S, A, E> start = game.start(seed);
        Match<S, A, E> match = start;
        Vector<Playthrough.Move<S, A, E>> moves = Vector.empty();
        while (match.step() < steps && !match.status().isOver()) {
            A action = mover.choose(match);
            Match<S, A, E> next = match.play(action)
                    .getOrElseThrow(rejection -> new AssertionError("Listed " + action + " is rejected: " + rejection));
            moves = moves.append(new Playthrough.Move<>(match.state(), action, next.events(), next.state()));
            match = next;
        }
        return new Playthrough<>(game, seed, start, moves, match);
    }
}
