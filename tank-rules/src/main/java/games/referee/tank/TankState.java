package games.referee.tank;

import games.referee.tank.play.Field;
import games.referee.tank.play.World;
import games.referee.tank.snapshots.SnapshotWriter;
import org.jspecify.annotations.Nullable;

/**
 * A game at one tick: an immutable value. {@link TankRules#view} shows it, and {@link TankRules#snapshot} turns it into
 * plain values.
 */
public final class TankState {
    private final World world;

    TankState(World world) {
        this.world = world;
    }

    World world() {
        return world;
    }

    /** The level, from 1. In survival, the wave. */
    public int level() {
        return world.level();
    }

    /** The ticks played, over all levels and without pauses. */
    public int tick() {
        return world.tick();
    }

    /** The score that the players share. */
    public int score() {
        return world.score();
    }

    /** Whether the clock is stopped. */
    public boolean paused() {
        return world.paused();
    }

    /** The cells and tanks, for a mod to read. */
    public Battlefield field() {
        return new Field(world);
    }

    TankSnapshot toSnapshot() {
        return SnapshotWriter.write(world);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TankState that
                        && tick() == that.tick()
                        && toSnapshot().equals(that.toSnapshot()));
    }

    @Override
    public int hashCode() {
        return toSnapshot().hashCode();
    }

    @Override
    public String toString() {
        return "TankState[" + toSnapshot() + "]";
    }
}
