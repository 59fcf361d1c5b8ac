package games.referee.core;

/**
 * A config, a state or an argument breaks a rule. It names the place and the cause, so that a reader of files can put
 * its own path in front. Throw it through {@link Require}.
 */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The place. */
    private final String path;

    /** The cause. */
    private final String reason;

    /**
     * Names a broken rule.
     *
     * @param path the place within the value, such as {@code enemies[3].hp}; empty for the whole value
     * @param reason the cause, such as {@code must be from 0 to 100, but is 900}
     */
    public InvalidValueException(String path, String reason) {
        super(path.isEmpty() ? reason : path + ": " + reason);
        this.path = path;
        this.reason = reason;
    }

    /** The place within the value, such as {@code enemies[3].hp}; empty for the whole value. */
    public String path() {
        return path;
    }

    /** The cause, without the place. */
    public String reason() {
        return reason;
    }

    /** The same problem, seen from the value that holds this one under {@code parent}. */
    public InvalidValueException within(String parent) {
        String separator = parent.isEmpty() || path.isEmpty() || path.startsWith("[") ? "" : ".";
        return new InvalidValueException(parent + separator + path, reason);
    }
}
