package games.referee.lab;

import games.referee.core.Rejection;
import io.vavr.control.Option;

/** The first game of a simulation in which the bot's move was rejected, or the bot or the rules threw. */
public final class FailedGame implements Rejection {
    private final PlayedGame game;
    private final String code;
    private final String what;
    private final Option<Throwable> cause;

    FailedGame(PlayedGame game, String code, String what, Option<Throwable> cause) {
        this.game = game;
        this.code = code;
        this.what = what;
        this.cause = cause;
    }

    /** The game, with the number of actions that were taken before the failure. */
    public PlayedGame game() {
        return game;
    }

    /** What was thrown, if anything. */
    public Option<Throwable> cause() {
        return cause;
    }

    /** One of {@code illegal-move}, {@code bot-threw} and {@code rules-threw}. */
    @Override
    public String code() {
        return code;
    }

    @Override
    public String message() {
        return "At action " + (game.actions() + 1L) + " of the game with seed " + game.seed() + ", " + what;
    }

    @Override
    public String toString() {
        return code + ": " + message();
    }
}
