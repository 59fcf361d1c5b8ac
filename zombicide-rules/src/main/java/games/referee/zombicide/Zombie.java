package games.referee.zombicide;

import games.referee.zombicide.config.Presets;
import org.immutables.value.Value;

/** A zombie, as views and snapshots show it. */
@Value.Immutable
@ValueStyle
public abstract class Zombie {
    Zombie() {}

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Its name in commands: {@code z1}, {@code z2} and so on, in order of arrival. */
    public abstract String id();

    /** Its kind: {@code walker}, or one of the config's {@link ZombicideConfig#zombieKinds}. */
    @Value.Default
    public String kind() {
        return ZombieKind.WALKER;
    }

    /** Wounds taken. */
    @Value.Default
    public int wounds() {
        return 0;
    }

    /** Where it stands. */
    @Value.Default
    public String zone() {
        return Presets.ONLY_ZONE;
    }

    /** Whether it will lose its next action. */
    @Value.Default
    public boolean stunned() {
        return false;
    }

    /** Builds a {@link Zombie}. */
    public static final class Builder extends ImmutableZombie.Builder {
        Builder() {}
    }
}
