package games.referee.core;

/**
 * The state of a variant that {@linkplain Variant#keeping keeps a value}. Its views and snapshots have the same shape.
 *
 * @param game the state, view or snapshot of the game below
 * @param value the variant's own
 * @param <S> the type of the first
 * @param <V> the type of the second
 */
public record Kept<S, V>(S game, V value) {
    /** The original game's part of a state, view or snapshot, however many variants are stacked on it. */
    public static Object innermost(Object value) {
        return value instanceof Kept<?, ?> kept ? innermost(kept.game) : value;
    }
}
