package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.dungeon.config.ConfigCheck;
import games.referee.dungeon.config.Presets;
import games.referee.dungeon.levels.StandardLevels;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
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

    /** Five new floors in every game, each harder than the last, with line sight, doors, keys and traps. */
    public static DungeonConfig generatedFloors() {
        return Presets.generated();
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

    /** Whether walls block sight. By default they do not. */
    @Value.Default
    public Sight sight() {
        return Sight.RADIUS;
    }

    /** What finishes a floor that has no {@code >}. By default, killing. */
    @Value.Default
    public Goal goal() {
        return Goal.KILL;
    }

    /** Whether a floor above the last may have no {@code >}. It then leads down once its {@link #goal} is met. */
    @Value.Default
    public boolean stairsOptional() {
        return false;
    }

    /** What a trap takes from whoever steps on it. By default 2d6. */
    @Value.Default
    public DiceExpression trapDamage() {
        return new Dice(2, 6, 0);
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

    /** Up to 50 kinds of cell of a mod's own, by name. */
    @Value.Default
    public SortedMap<String, CellKind> cellKinds() {
        return TreeMap.empty();
    }

    /** Up to 50 kinds of item of a mod's own, by name. */
    @Value.Default
    public SortedMap<String, CustomItemKind> itemKinds() {
        return TreeMap.empty();
    }

    /** Whether each game makes its own floors from its dice, in place of the {@link #levels}. */
    @Value.Default
    public boolean generated() {
        return false;
    }

    /** How they are then made. */
    @Value.Default
    public GeneratorConfig generator() {
        return GeneratorConfig.builder().build();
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
     * This config with one more kind of cell, or with one changed. It is named as a kind of enemy is.
     *
     * @throws InvalidValueException if something else has the name or the glyph
     */
    public final DungeonConfig withCellKind(String name, CellKind kind) {
        Require.that(name != null, "cellKinds", "must not have null for a name");
        return toBuilder().cellKinds(cellKinds().put(name, kind)).build();
    }

    /**
     * This config with one more kind of item, or with one changed. It is named as a kind of enemy is.
     *
     * @throws InvalidValueException if something else has the name or the glyph
     */
    public final DungeonConfig withItemKind(String name, CustomItemKind kind) {
        Require.that(name != null, "itemKinds", "must not have null for a name");
        return toBuilder().itemKinds(itemKinds().put(name, kind)).build();
    }

    /**
     * This config with these floors, from the top down, in place of its own or of generated ones.
     *
     * @throws InvalidValueException if they do not make a dungeon
     */
    public final DungeonConfig withLevels(DungeonLevel... levels) {
        return toBuilder().levels(List.of(levels)).generated(false).build();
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
