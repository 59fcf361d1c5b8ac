package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;
import games.referee.tank.levels.Campaign;
import games.referee.tank.levels.Cells;
import games.referee.tank.levels.LevelCheck;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/** Every number of the game, and its levels. Sizes are in field units, and times in ticks. */
@Value.Immutable
@ValueStyle
public abstract class TankConfig {
    TankConfig() {}

    /** Where the levels come from, and what ends the game. */
    @Value.Default
    public TankMode mode() {
        return TankMode.CAMPAIGN;
    }

    /** One or two. They share the score and have their own lives. */
    @Value.Default
    public int players() {
        return 1;
    }

    /** Whether two players fight each other, on the first level alone. Any enemies fight both. */
    @Value.Default
    public boolean versus() {
        return false;
    }

    /** A campaign's levels, by default our five. Survival uses the first, if any; random uses none. */
    @Value.Default
    public Seq<TankLevel> levels() {
        return mode() == TankMode.CAMPAIGN ? Campaign.LEVELS : Vector.empty();
    }

    /** Each player's tank. */
    @Value.Default
    public PlayerConfig player() {
        return PlayerConfig.builder().build();
    }

    /** The kinds of enemy, by name. See {@link #withEnemyKind}. */
    @Value.Default
    public SortedMap<String, EnemyKind> enemyKinds() {
        return EnemyKind.standardKinds();
    }

    /** An enemy that is not blocked turns with 1 chance in this many each tick; never, at 0. */
    @Value.Default
    public int enemyTurnOneIn() {
        return 120;
    }

    /** The power-ups. */
    @Value.Default
    public PowerUpConfig powerUps() {
        return PowerUpConfig.builder().build();
    }

    /** A mod's own kinds of cell, by name. See {@link #withCellKind}. */
    @Value.Default
    public SortedMap<String, CellKind> cellKinds() {
        return TreeMap.empty();
    }

    /** A mod's own kinds of power-up, by name. See {@link #withPowerUpKind}. */
    @Value.Default
    public SortedMap<String, CustomPowerUpKind> powerUpKinds() {
        return TreeMap.empty();
    }

    /** Generated levels. */
    @Value.Default
    public GeneratorConfig generator() {
        return GeneratorConfig.builder().build();
    }

    /** Survival mode. */
    @Value.Default
    public WaveConfig waves() {
        return WaveConfig.builder().build();
    }

    /** The hits that remove a destructible block. */
    @Value.Default
    public int blockHits() {
        return 2;
    }

    /** The longest shift that a tank makes by itself to get round a corner. */
    @Value.Default
    public int cornerSlide() {
        return 35;
    }

    /** For how many ticks a tank slides on when it stops driving on ice. */
    @Value.Default
    public int iceTicks() {
        return 20;
    }

    /** The side of a cell. It is even. */
    @Value.Default
    public int cellSize() {
        return 100;
    }

    /** The side of a tank. It is even, and at most a cell's. */
    @Value.Default
    public int tankSize() {
        return 80;
    }

    /** The side of a shell. It is even, and at most a tank's. */
    @Value.Default
    public int shellSize() {
        return 10;
    }

    /** Tanks hold their fire while this many shells are in flight. */
    @Value.Default
    public int maxShells() {
        return Limits.SHELLS;
    }

    /** The ticks in a second of the view's clock. No rule depends on it. */
    @Value.Default
    public int ticksPerSecond() {
        return 60;
    }

    @Value.Check
    void check() {
        Require.range("players", players(), 1, Limits.PLAYERS);
        Require.range("enemyTurnOneIn", enemyTurnOneIn(), 0, Limits.WEIGHT);
        Require.range("blockHits", blockHits(), 1, Limits.HITS);
        Require.range("cornerSlide", cornerSlide(), 0, Limits.CELL_SIZE);
        Require.range("iceTicks", iceTicks(), 0, Limits.TICKS);
        ConfigCheck.requireEvenSize("cellSize", cellSize(), Limits.CELL_SIZE);
        ConfigCheck.requireEvenSize("tankSize", tankSize(), cellSize());
        ConfigCheck.requireEvenSize("shellSize", shellSize(), tankSize());
        Require.range("maxShells", maxShells(), 1, Limits.SHELLS);
        Require.range("ticksPerSecond", ticksPerSecond(), 1, Limits.TICKS_PER_SECOND);
        ConfigCheck.requireConsistent(this);
        Cells.requireDistinct(this);
        LevelCheck.requirePlayable(this);
    }

    /** The default: {@link #campaign()}. */
    public static TankConfig standard() {
        return campaign();
    }

    /** Five levels of rising difficulty. */
    public static TankConfig campaign() {
        return builder().build();
    }

    /** One generated level. */
    public static TankConfig random() {
        return builder().mode(TankMode.RANDOM).build();
    }

    /** Endless, growing waves on a generated field. */
    public static TankConfig survival() {
        return builder().mode(TankMode.SURVIVAL).build();
    }

    /** The preset {@code versus}: two players against each other, each with a base to keep, on a field that is the same for both. */
    public static TankConfig duel() {
        return builder()
                .players(2)
                .versus(true)
                .levels(Vector.of(Campaign.DUEL))
                .build();
    }

    /** This config with one more kind of cell, which levels, legends and {@link TankAction.SetCell} can then use. */
    public final TankConfig withCellKind(String name, CellKind kind) {
        return toBuilder().cellKinds(cellKinds().put(name, kind)).build();
    }

    /** This config with one more kind of power-up, which enemies and {@link TankAction.Drop} can then leave. */
    public final TankConfig withPowerUpKind(String name, CustomPowerUpKind kind) {
        return toBuilder().powerUpKinds(powerUpKinds().put(name, kind)).build();
    }

    /**
     * This config with one more kind of enemy, or with new numbers for a kind that it has.
     *
     * @param name lower-case letters, digits and hyphens
     */
    public final TankConfig withEnemyKind(String name, EnemyKind kind) {
        return toBuilder().enemyKinds(enemyKinds().put(name, kind)).build();
    }

    /** This config with these levels in place of its own. Random mode becomes a campaign of them. */
    public final TankConfig withLevels(TankLevel... levels) {
        return toBuilder()
                .mode(mode() == TankMode.RANDOM ? TankMode.CAMPAIGN : mode())
                .levels(Vector.of(levels))
                .build();
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link TankConfig}. */
    public static final class Builder extends ImmutableTankConfig.Builder {
        Builder() {}
    }
}
