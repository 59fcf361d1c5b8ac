package games.referee.core;

/**
 * A mod's function for an {@link ExtensionPoint}. It must be pure, and throw its dice on the step.
 *
 * @param <Q> what it is told
 * @param <R> its answer: a move for a brain, host actions for an effect
 */
@FunctionalInterface
public interface Extension<Q, R> {
    /** Answers for one situation. */
    R answer(Q situation, Step<?> step);
}
