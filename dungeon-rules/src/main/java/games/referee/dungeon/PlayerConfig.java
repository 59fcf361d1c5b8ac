package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.Require;
import games.referee.dungeon.config.Limits;
import org.immutables.value.Value;

/** The player's numbers at the start. */
@Value.Immutable
@ValueStyle.OwnBuilder
public abstract class PlayerConfig {
    PlayerConfig() {}

    /** Begins with every default. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The first and greatest HP, from 1 to 1,000,000. */
    @Value.Default
    public int hp() {
        return 100;
    }

    /** What the player rolls to attack, before any weapon. */
    @Value.Default
    public DiceExpression attackExpression() {
        return new Dice(2, 6, 2);
    }

    /** What the player rolls to defend, before any armor. */
    @Value.Default
    public DiceExpression defenceExpression() {
        return new Dice(2, 6, 0);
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
        Require.range("hp", hp(), 1, Limits.MAX_AMOUNT);
    }

    /** Collects the player's values. */
    public static final class Builder extends ImmutablePlayerConfig.Builder {
        Builder() {}
    }
}
