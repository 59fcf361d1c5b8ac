package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/** Every number of the game, the kinds of enemy, and the levels. A config that can be built can be played. */
@Value.Immutable
@ValueStyle
public abstract class DungeonConfig {
    static final int MAX_AMOUNT = 1_000_000;

    DungeonConfig() {}

    /** The usual numbers, and the three floors that come with the game. */
    public static DungeonConfig standard() {
        return builder().build();
    }

    /**
     * The usual numbers, on the given floors from the top down.
     *
     * @throws InvalidValueException if they do not make a dungeon
     */
    public static DungeonConfig of(DungeonLevel... levels) {
        return builder().levels(List.of(levels)).build();
    }

    /** Begins with every default. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The player's first and greatest HP, from 1 to 1,000,000. */
    @Value.Default
    public int playerHp() {
        return 100;
    }

    /** What the player rolls to attack, before any weapon. */
    @Value.Default
    public Dice playerAttack() {
        return new Dice(2, 6, 2);
    }

    /** What the player rolls to defend, before any armor. */
    @Value.Default
    public Dice playerDefence() {
        return new Dice(2, 6, 0);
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

    /** The rat, which wanders. */
    @Value.Default
    public EnemyKind rat() {
        return StandardDungeon.RAT;
    }

    /** The snake, which flees. */
    @Value.Default
    public EnemyKind snake() {
        return StandardDungeon.SNAKE;
    }

    /** The zombie, which chases. */
    @Value.Default
    public EnemyKind zombie() {
        return StandardDungeon.ZOMBIE;
    }

    /** Up to 100 more kinds of enemy, each with a name and a glyph that nothing else has. */
    @Value.Default
    public Seq<EnemyKind> enemyKinds() {
        return List.empty();
    }

    /** The floors from the top down, 1 to 100 of them. */
    @Value.Default
    public Seq<DungeonLevel> levels() {
        return StandardDungeon.LEVELS;
    }

    final Seq<EnemyKind> allKinds() {
        return Vector.of(rat(), snake(), zombie()).appendAll(enemyKinds());
    }

    @Value.Check
    void check() {
        Require.range("playerHp", playerHp(), 1, MAX_AMOUNT);
        Require.range("sightRadius", sightRadius(), 1, 100);
        Require.range("goldValue", goldValue(), 0, MAX_AMOUNT);
        Require.range("potionHealing", potionHealing(), 0, MAX_AMOUNT);
        Require.range("foodHealing", foodHealing(), 0, MAX_AMOUNT);
        Require.range("weaponBonus", weaponBonus(), 0, MAX_AMOUNT);
        Require.range("armorBonus", armorBonus(), 0, MAX_AMOUNT);
        Require.that(enemyKinds().size() <= 100, "enemyKinds", "must have at most 100 kinds");
        checkKindsDiffer();
        DungeonScan.require(levels(), Glyphs.of(this));
    }

    private void checkKindsDiffer() {
        Seq<String> paths = Vector.of("rat", "snake", "zombie")
                .appendAll(Vector.range(0, enemyKinds().size()).map(i -> "enemyKinds[" + i + "]"));
        SortedMap<String, Character> taken = Glyphs.FIXED_NAMES;
        for (var each : allKinds().zip(paths)) {
            EnemyKind kind = each._1();
            char glyph = kind.glyph().charAt(0);
            Require.that(
                    !taken.containsKey(kind.kind()),
                    each._2() + ".name",
                    Text.quote(kind.name()) + " is already taken");
            Require.that(
                    !taken.containsValue(glyph), each._2() + ".glyph", Text.quote(kind.glyph()) + " is already taken");
            taken = taken.put(kind.kind(), glyph);
        }
    }

    /** Collects a config's values. */
    public static final class Builder extends ImmutableDungeonConfig.Builder {
        Builder() {}
    }
}
