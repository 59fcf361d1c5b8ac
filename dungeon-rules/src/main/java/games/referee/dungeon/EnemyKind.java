package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.dungeon.config.ConfigCheck;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A kind of enemy. A host names and adds its own with {@link DungeonConfig#withEnemyKind}. */
@Value.Immutable
@ValueStyle.OwnBuilder
public abstract class EnemyKind {
    EnemyKind() {}

    /** Begins a kind. Its glyph must be given. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The one character that stands for it in levels and on the board. */
    public abstract String glyph();

    /** The colour of its glyph. By default red. */
    @Value.Default
    public Colour colour() {
        return Colour.RED;
    }

    /** Its HP when unhurt, from 1 to 1,000,000. By default 10. */
    @Value.Default
    public int hp() {
        return 10;
    }

    /** What it rolls to attack. By default 1d6. */
    @Value.Default
    public DiceExpression attackExpression() {
        return new Dice(1, 6, 0);
    }

    /** What it rolls to defend. By default 1d6. */
    @Value.Default
    public DiceExpression defenceExpression() {
        return new Dice(1, 6, 0);
    }

    /** What it does on its turn. By default it wanders. */
    @Value.Default
    public Behaviour behaviour() {
        return Behaviour.WANDER;
    }

    /** What decides its moves in place of its {@link #behaviour}: {@code hunt}, or a mod's {@link DungeonRules#BRAIN}. */
    @Value.Default
    public Option<String> brain() {
        return Option.none();
    }

    /** The first floor of a generated dungeon that may have it, up to 100; or 0 for none. By default 1. */
    @Value.Default
    public int firstFloor() {
        return 1;
    }

    /** How near the player must be for it to flee, chase or hunt, from 0 to 3,000 cells. By default 2 to flee, else 5. */
    @Value.Default
    public int range() {
        return behaviour() == Behaviour.FLEE ? 2 : 5;
    }

    /** The attack as plain dice, or the {@linkplain DiceExpression#nearestDice nearest} to it. */
    public Dice attack() {
        return attackExpression().nearestDice();
    }

    /** The defence as plain dice, or the {@linkplain DiceExpression#nearestDice nearest} to it. */
    public Dice defence() {
        return defenceExpression().nearestDice();
    }

    @Value.Check
    void check() {
        ConfigCheck.check(this);
    }

    /** Collects a kind's values. */
    public static final class Builder extends ImmutableEnemyKind.Builder {
        Builder() {}
    }
}
