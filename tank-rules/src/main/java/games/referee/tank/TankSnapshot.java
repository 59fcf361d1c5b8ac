package games.referee.tank;

import games.referee.core.Status;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/**
 * A state as plain values: what a save holds, and how a host sets up a position. {@link TankRules#restore} checks it.
 * Enemies, shells and power-ups are each listed by rising id.
 */
@Value.Immutable
@ValueStyle
public abstract class TankSnapshot {
    TankSnapshot() {}

    /** How the game stands. */
    @Value.Default
    public Status.Kind status() {
        return Status.Kind.ONGOING;
    }

    /** In a versus game that is won, 0 for player one and 1 for player two. Otherwise 0. */
    @Value.Default
    public int winningSide() {
        return 0;
    }

    /** Whether the host or the loss of a base ended the game, whatever lives and enemies were left. */
    @Value.Default
    public boolean endedEarly() {
        return false;
    }

    /** Whether the clock is stopped. */
    @Value.Default
    public boolean paused() {
        return false;
    }

    /** The level, from 1. In survival, the wave. */
    @Value.Default
    public int level() {
        return 1;
    }

    /** The ticks played. */
    @Value.Default
    public int tick() {
        return 0;
    }

    /** The score. */
    @Value.Default
    public int score() {
        return 0;
    }

    /** The id of the next enemy, shell or power-up: above every id in use. */
    public abstract int nextId();

    /** For how many more ticks the enemies are frozen. */
    @Value.Default
    public int freezeTicks() {
        return 0;
    }

    /** In survival, the enemies of this wave that have yet to arrive. */
    @Value.Default
    public int enemiesWaiting() {
        return 0;
    }

    /** In survival, the ticks until the next one may arrive. */
    @Value.Default
    public int arrivalTicks() {
        return 0;
    }

    /** The ground. */
    @Value.Default
    public Background background() {
        return Background.DIRT;
    }

    /** The rows, in the glyphs of {@link TankLevel#grid()}, without the blocks that are gone. */
    public abstract Seq<String> grid();

    /** The blocks that have been hit. */
    @Value.Default
    public Seq<WornBlock> wornBlocks() {
        return Vector.empty();
    }

    /** The players, in order. */
    public abstract Seq<PlayerTank> players();

    /** The enemies. */
    @Value.Default
    public Seq<EnemyTank> enemies() {
        return Vector.empty();
    }

    /** The shells. */
    @Value.Default
    public Seq<Shell> shells() {
        return Vector.empty();
    }

    /** The power-ups. */
    @Value.Default
    public Seq<PowerUp> powerUps() {
        return Vector.empty();
    }

    /** The power-ups of a mod's own kinds. */
    @Value.Default
    public Seq<CustomPowerUp> customPowerUps() {
        return Vector.empty();
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link TankSnapshot}. */
    public static final class Builder extends ImmutableTankSnapshot.Builder {
        Builder() {}
    }
}
