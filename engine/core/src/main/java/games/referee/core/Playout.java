package games.referee.core;

import io.vavr.collection.Seq;

/**
 * A game played for a search: one mutable state, with no events, no history and no {@code check}. It reaches the same
 * states as {@link Rules#apply} does from the same RNG, and is faster. It belongs to one thread and one search.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Playout<S, A> {
    /** Keeps the type of the events, which nobody sees, out of the public type. */
    private record Pad<S, A, E>(Rules<S, A, E> rules, Step<E> step) {
        S resolve(S state, A action) {
            step.reopen();
            return rules.resolve(state, action, step);
        }
    }

    private final Pad<S, A, ?> pad;
    private S state;

    private Playout(Pad<S, A, ?> pad, S state) {
        this.pad = pad;
        this.state = state;
    }

    /** Begins at a state. */
    public static <S, A, E> Playout<S, A> from(Rules<S, A, E> rules, S state, Rng rng) {
        return new Playout<>(new Pad<>(rules, new Step<>(rng, Step.NONE)), state);
    }

    /** Takes an action, which must be one that the rules accept, and gives the new state. */
    public S play(A action) {
        state = pad.resolve(state, action);
        return state;
    }

    /** Goes to another state, such as the root for the next trial. The dice go on from where they are. */
    public void moveTo(S state) {
        this.state = state;
    }

    /** Picks one of the options on the playout's own dice, such as a random move. */
    public <T> T pick(Seq<? extends T> options) {
        return pad.step.pick(options);
    }

    /** The present state. */
    public S state() {
        return state;
    }

    /** Whose move it is, or how the game ended. */
    public Status status() {
        return pad.rules.status(state);
    }

    /** What the side to move may do. */
    public Seq<A> legalActions() {
        return pad.rules.legalActions(state);
    }

    /** The RNG that the next action will use. */
    public Rng rng() {
        return pad.step.rng();
    }
}
