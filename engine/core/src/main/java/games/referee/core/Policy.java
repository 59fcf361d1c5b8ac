package games.referee.core;

import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A bot, as a pure function. It remembers by returning another policy for its next move. A bot that must not cheat is
 * written against the view, and joined to the state with {@link #seeing}.
 *
 * @param <S> what it sees: a state or a view
 * @param <A> the actions
 */
@FunctionalInterface
public interface Policy<S, A> {
    /**
     * Chooses a move in a game that is not over.
     *
     * @param rng chance for this one decision, never the game's own; see {@link #rngFor}
     */
    Decision<S, A> decide(S state, Rng rng);

    /** Makes a policy that remembers nothing. */
    static <S, A> Policy<S, A> of(BiFunction<? super S, Rng, ? extends A> choose) {
        return new Policy<>() {
            @Override
            public Decision<S, A> decide(S state, Rng rng) {
                return new Decision<>(choose.apply(state, rng), this);
            }
        };
    }

    /**
     * The RNG for a bot's decision after {@code step} steps of the game with this seed. Matches, simulations and the
     * harness all use it, so a seed names the same bot game in each.
     */
    static Rng rngFor(long seed, long step) {
        return Rng.seeded(seed).fork(-1).fork(step);
    }

    /** This policy, playing a game of which it sees only what {@code view} shows. */
    default <T> Policy<T, A> seeing(Function<? super T, ? extends S> view) {
        return (state, rng) -> {
            Decision<S, A> decision = decide(view.apply(state), rng);
            return new Decision<>(decision.action(), decision.next().seeing(view));
        };
    }
}
