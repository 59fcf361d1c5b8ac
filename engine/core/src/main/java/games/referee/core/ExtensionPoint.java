package games.referee.core;

/**
 * A place in the middle of a step where a game asks a function that its config names, such as an enemy's brain or a
 * tile's effect. A game keeps its points as constants, and a mod gives them functions with {@link Variant#define}.
 *
 * @param <Q> what the function is told
 * @param <R> its answer
 */
@SuppressWarnings("UnusedTypeParameter") // They tie a function's types to its point.
public final class ExtensionPoint<Q, R> {
    private final String name;

    private ExtensionPoint(String name) {
        this.name = name;
    }

    /** Makes a new point, with a name for messages, such as {@code brain}. */
    public static <Q, R> ExtensionPoint<Q, R> named(String name) {
        return new ExtensionPoint<>(name);
    }

    @Override
    public String toString() {
        return name;
    }
}
