package games.referee.core;

/**
 * Why an action or a command was refused. A rejection changes nothing and uses no randomness.
 *
 * <p>Each rule set that ships has a sealed family of these, which may gain members. The engine's own codes are
 * {@code unknown-command}, {@code bad-argument}, {@code line-too-long}, {@code nothing-to-undo}, {@code nothing-to-redo},
 * {@code no-such-step}, {@code too-many-branches}, {@code game-over}, {@code illegal-action} and {@code mod-failed}.
 */
public interface Rejection {
    /** A kebab-case name for programs, such as {@code hold-full}. It never changes between releases. */
    String code();

    /** A sentence in English for people. Its wording may change. */
    String message();

    /** Makes a rejection that is no more than its code and message. */
    static Rejection of(String code, String message) {
        return new PlainRejection(code, message);
    }
}
