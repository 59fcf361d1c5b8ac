package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import org.immutables.value.Value;

/** The numbers of each player's tank. Speeds are in units a tick. */
@Value.Immutable
@ValueStyle
public abstract class PlayerConfig {
    PlayerConfig() {}

    /** The lives at the start, the first tank included. */
    @Value.Default
    public int lives() {
        return 3;
    }

    /** The hits that destroy it. */
    @Value.Default
    public int hp() {
        return 1;
    }

    /** How far it drives in a tick: at most the size of a tank. */
    @Value.Default
    public int speed() {
        return 5;
    }

    /** How far its shells fly in a tick. */
    @Value.Default
    public int shellSpeed() {
        return 16;
    }

    /** The ticks between its shots. */
    @Value.Default
    public int reloadTicks() {
        return 24;
    }

    /** The ticks from its destruction to its return. */
    @Value.Default
    public int respawnTicks() {
        return 60;
    }

    /** How long the shield of each spawn lasts. */
    @Value.Default
    public int shieldTicks() {
        return 150;
    }

    @Value.Check
    void check() {
        Require.range("lives", lives(), 1, Limits.LIVES);
        Require.range("hp", hp(), 1, Limits.HITS);
        Require.range("speed", speed(), 0, Limits.CELL_SIZE);
        Require.range("shellSpeed", shellSpeed(), 1, Limits.SHELL_SPEED);
        Require.range("reloadTicks", reloadTicks(), 1, Limits.TICKS);
        Require.range("respawnTicks", respawnTicks(), 1, Limits.TICKS);
        Require.range("shieldTicks", shieldTicks(), 0, Limits.TICKS);
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link PlayerConfig}. */
    public static final class Builder extends ImmutablePlayerConfig.Builder {
        Builder() {}
    }
}
