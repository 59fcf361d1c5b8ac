package games.referee.dungeon;

import games.referee.dungeon.config.ConfigCheck;
import org.immutables.value.Value;

/** How the floors of a {@linkplain DungeonConfig#generated generated} dungeon are made. */
@Value.Immutable
@ValueStyle
public abstract class GeneratorConfig {
    GeneratorConfig() {}

    /** Begins with every default. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** How many floors, from 1 to 100. */
    @Value.Default
    public int floors() {
        return 5;
    }

    /** The columns of each, from 26 to 200. There is a room for every 13. */
    @Value.Default
    public int width() {
        return 54;
    }

    /** The rows of each, from 6 to 200. There is a room for every 6. */
    @Value.Default
    public int height() {
        return 18;
    }

    /** The enemies on the first floor. This and the other counts are from 0 to 1,000, as far as there is room. */
    @Value.Default
    public int enemies() {
        return 4;
    }

    /** How many more enemies each floor has than the one above. */
    @Value.Default
    public int moreEnemies() {
        return 2;
    }

    /** The traps on the first floor. */
    @Value.Default
    public int traps() {
        return 2;
    }

    /** How many more traps each floor has than the one above. */
    @Value.Default
    public int moreTraps() {
        return 1;
    }

    /** The items on each floor, beside its key. */
    @Value.Default
    public int items() {
        return 6;
    }

    @Value.Check
    void check() {
        ConfigCheck.check(this);
    }

    /** Collects the generator's values. */
    public static final class Builder extends ImmutableGeneratorConfig.Builder {
        Builder() {}
    }
}
