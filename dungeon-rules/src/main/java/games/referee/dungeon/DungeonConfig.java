package games.referee.dungeon;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.dungeon.config.ConfigCheck;
import games.referee.dungeon.config.Presets;
import games.referee.dungeon.levels.StandardLevels;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import org.immutables.value.Value;

/** Every number of the game, the kinds of enemy, and the levels. A config that can be built can be played. */
@Value.Immutable
@ValueStyle
public abstract class DungeonConfig {
    DungeonConfig() {}

    /** The usual numbers, and the three floors that come with the game. */
    public static DungeonConfig standard() {
        return builder().build();
    }

    /** Begins with every default. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The player's HP and dice. */
    @Value.Default
    public PlayerConfig player() {
        return PlayerConfig.builder().build();
    }

    /** How far the player sees, from 1 to 100 cells. */
    @Value.Default
    public int sightRadius() {
        return 5;
    }

    /** What a pile of gold is worth. This and the other items' amounts are from 0 to 1,000,000. */
    @Value.Default
    public int goldValue() {
        return 10;
    }

    /** The HP that a potion gives back. */
    @Value.Default
    public int potionHealing() {
        return 25;
    }

    /** The HP that food gives back. */
    @Value.Default
    public int foodHealing() {
        return 10;
    }

    /** What a weapon adds to the attack modifier. */
    @Value.Default
    public int weaponBonus() {
        return 1;
    }

    /** What armor adds to the defence modifier. */
    @Value.Default
    public int armorBonus() {
        return 1;
    }

    /** Up to 100 kinds of enemy, by name: at first {@code rat}, {@code snake} and {@code zombie}. */
    @Value.Default
    public SortedMap<String, EnemyKind> enemyKinds() {
        return Presets.KINDS;
    }

    /** The floors from the top down, 1 to 100 of them. */
    @Value.Default
    public Seq<DungeonLevel> levels() {
        return StandardLevels.ALL;
    }

    /**
     * This config with one more kind of enemy, or with one changed.
     *
     * @param name lower-case letters, digits and hyphens, such as {@code cave-troll}
     * @throws InvalidValueException if something else has the glyph
     */
    public final DungeonConfig withEnemyKind(String name, EnemyKind kind) {
        Require.that(name != null, "enemyKinds", "must not have null for a name");
        return toBuilder().enemyKinds(enemyKinds().put(name, kind)).build();
    }

    /**
     * This config with these floors, from the top down, in place of its own.
     *
     * @throws InvalidValueException if they do not make a dungeon
     */
    public final DungeonConfig withLevels(DungeonLevel... levels) {
        return toBuilder().levels(List.of(levels)).build();
    }

    @Value.Check
    void check() {
        ConfigCheck.check(this);
    }

    /** Collects a config's values. */
    public static final class Builder extends ImmutableDungeonConfig.Builder {
        Builder() {}
    }
}
