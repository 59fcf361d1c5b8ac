package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import org.immutables.value.Value;

/** The numbers of generated levels. Each cell is drawn by the four weights. */
@Value.Immutable
@ValueStyle
public abstract class GeneratorConfig {
    GeneratorConfig() {}

    /** The columns. */
    @Value.Default
    public int width() {
        return 13;
    }

    /** The rows. */
    @Value.Default
    public int height() {
        return 13;
    }

    /** The weight of an empty cell. */
    @Value.Default
    public int empty() {
        return 59;
    }

    /** The weight of a destructible block. */
    @Value.Default
    public int destructible() {
        return 25;
    }

    /** The weight of an indestructible block. */
    @Value.Default
    public int indestructible() {
        return 10;
    }

    /** The weight of water. */
    @Value.Default
    public int water() {
        return 6;
    }

    /** The fewest enemies, here and in a level that names none. */
    @Value.Default
    public int minEnemies() {
        return 3;
    }

    /** The most enemies, here and in a level that names none. */
    @Value.Default
    public int maxEnemies() {
        return 6;
    }

    @Value.Check
    void check() {
        Require.range("width", width(), 1, Limits.CELLS_A_SIDE);
        Require.range("height", height(), 1, Limits.CELLS_A_SIDE);
        Require.range("empty", empty(), 0, Limits.WEIGHT);
        Require.range("destructible", destructible(), 0, Limits.WEIGHT);
        Require.range("indestructible", indestructible(), 0, Limits.WEIGHT);
        Require.range("water", water(), 0, Limits.WEIGHT);
        Require.that(
                empty() + destructible() + indestructible() + water() > 0,
                "empty",
                "must be above 0 when the other three weights are 0");
        Require.range("minEnemies", minEnemies(), 1, Limits.ENEMIES);
        Require.range("maxEnemies", maxEnemies(), minEnemies(), Limits.ENEMIES);
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link GeneratorConfig}. */
    public static final class Builder extends ImmutableGeneratorConfig.Builder {
        Builder() {}
    }
}
