package games.referee.tank;

import games.referee.core.grid.Direction;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * What one player does in one tick.
 *
 * @param direction the way to face and drive; none to stand still
 * @param fire whether to fire, if loaded
 */
public record TankInput(Option<Direction> direction, boolean fire) {
    /** Stand still and hold fire. */
    public static final TankInput IDLE = new TankInput(Option.none(), false);

    /** Stand still and fire. */
    public static final TankInput FIRE = new TankInput(Option.none(), true);

    /** Refuses a null direction. */
    public TankInput {
        Objects.requireNonNull(direction, "direction");
    }

    /** Drive and hold fire. */
    public static TankInput drive(Direction direction) {
        return new TankInput(Option.some(direction), false);
    }

    /** This input, and fire too. */
    public TankInput firing() {
        return new TankInput(direction, true);
    }

    /** Whether it neither drives nor fires. */
    public boolean isIdle() {
        return direction.isEmpty() && !fire;
    }
}
