package games.referee.tank;

import games.referee.core.grid.Direction;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The keys that the game knows. In a game for one, player two's keys work for player one as well. */
public enum TankKey {
    /** Player one drives up. */
    UP("ArrowUp"),
    /** Player one drives down. */
    DOWN("ArrowDown"),
    /** Player one drives left. */
    LEFT("ArrowLeft"),
    /** Player one drives right. */
    RIGHT("ArrowRight"),
    /** Player one fires. */
    CTRL("Control"),
    /** Player one fires. */
    SPACE("Space"),
    /** Player two drives up. */
    W("KeyW"),
    /** Player two drives left. */
    A("KeyA"),
    /** Player two drives down. */
    S("KeyS"),
    /** Player two drives right. */
    D("KeyD"),
    /** Player two fires. */
    F("KeyF"),
    /** Pauses or resumes. */
    P("KeyP"),
    /** Quits. */
    ESCAPE("Escape");

    private final String code;

    TankKey(String code) {
        this.code = code;
    }

    /** The key for a browser's {@code KeyboardEvent.code}, such as {@code ArrowUp} or {@code ControlLeft}; none for any other. */
    public static Option<TankKey> ofCode(String code) {
        boolean isCtrl = code.equals("ControlLeft") || code.equals("ControlRight");
        return isCtrl ? Option.some(CTRL) : Vector.of(values()).find(key -> key.code.equals(code));
    }

    Option<Direction> direction() {
        return switch (this) {
            case UP, W -> Option.some(Direction.UP);
            case DOWN, S -> Option.some(Direction.DOWN);
            case LEFT, A -> Option.some(Direction.LEFT);
            case RIGHT, D -> Option.some(Direction.RIGHT);
            default -> Option.none();
        };
    }

    boolean fires() {
        return this == CTRL || this == SPACE || this == F;
    }

    int player() {
        return this == W || this == A || this == S || this == D || this == F ? 2 : 1;
    }
}
