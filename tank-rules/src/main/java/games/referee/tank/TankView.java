package games.referee.tank;

import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** All that a screen shows. Only forest hides anything. Places are centres, in field units, with y growing downward. */
@Value.Immutable
@ValueStyle
public abstract class TankView {
    TankView() {}

    /** The mode. */
    public abstract TankMode mode();

    /** The level, from 1. In survival, the wave. */
    public abstract int level();

    /** The level's name; may be empty. */
    public abstract String levelName();

    /** The ticks played, over all levels and without pauses. */
    public abstract int tick();

    /** The same, in whole seconds. */
    public abstract int elapsedSeconds();

    /** The score that the players share. */
    public abstract int score();

    /** The enemies on the field, and those of the wave that have yet to arrive. */
    public abstract int enemiesLeft();

    /** Whether the clock is stopped. */
    public abstract boolean paused();

    /** For how many more ticks the enemies are frozen. */
    public abstract int freezeTicks();

    /** The ground. */
    public abstract Background background();

    /** The rows, in the glyphs of {@link TankLevel#grid()}, without the blocks that are gone. */
    public abstract Seq<String> grid();

    /** The blocks that have been hit, in reading order. */
    public abstract Seq<WornBlock> wornBlocks();

    /** The players, destroyed ones too. */
    public abstract Seq<PlayerTank> players();

    /**
     * The ids of the players who are wholly under forest, and must not be drawn. In versus, where both watch one screen,
     * {@link #players} gives such a tank as if at its spawn point.
     */
    public abstract Seq<Integer> hiddenPlayers();

    /** The enemies, by id, less those that are wholly under forest. */
    public abstract Seq<EnemyTank> enemies();

    /** The shells, by id. */
    public abstract Seq<Shell> shells();

    /** The power-ups, by id. */
    public abstract Seq<PowerUp> powerUps();

    /** The power-ups of a mod's own kinds, by id. */
    public abstract Seq<CustomPowerUp> customPowerUps();

    /** An empty builder, by which a view is read back from JSON, or made up to test a screen. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds a {@link TankView}. */
    public static final class Builder extends ImmutableTankView.Builder {
        Builder() {}
    }
}
