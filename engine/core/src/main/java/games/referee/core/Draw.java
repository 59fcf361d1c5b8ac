package games.referee.core;

/**
 * A random result, and the RNG to use for the next one.
 *
 * @param value the result
 * @param rng the RNG after it
 * @param <T> the type of the result
 */
public record Draw<T>(T value, Rng rng) {}
