package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.Require;
import games.referee.dungeon.config.Limits;
import org.immutables.value.Value;

/** The player's numbers at the start. */
@Value.Immutable
@ValueStyle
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
    public Dice attack() {
        return new Dice(2, 6, 2);
    }

    /** What the player rolls to defend, before any armor. */
    @Value.Default
    public Dice defence() {
        return new Dice(2, 6, 0);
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
