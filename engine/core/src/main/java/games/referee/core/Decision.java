package games.referee.core;

/**
 * A bot's move, and the bot that makes the next one.
 *
 * @param action the move
 * @param next the policy for the next move, which carries whatever the bot remembers
 * @param <S> what the bot sees
 * @param <A> the actions
 */
public record Decision<S, A>(A action, Policy<S, A> next) {}
