package games.referee.zombicide;

import games.referee.core.Require;
import games.referee.zombicide.config.Limits;
import games.referee.zombicide.config.Names;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A kind of zombie, named by its key in {@link ZombicideConfig#zombieKinds}. The defaults are a classic walker's. */
@Value.Immutable
@ValueStyle.Prehashed
public abstract class ZombieKind {
    /** The name of the kind that every game has, whose numbers are the config's own. */
    public static final String WALKER = "walker";

    ZombieKind() {}

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The wound that kills it. */
    @Value.Default
    public int woundLimit() {
        return 2;
    }

    /** Its actions a round. */
    @Value.Default
    public int actions() {
        return 1;
    }

    /** Wounds from its hit. */
    @Value.Default
    public int damage() {
        return 1;
    }

    /** XP for killing it. */
    @Value.Default
    public int xp() {
        return 1;
    }

    /** Its weight among the arrivals, beside {@link ZombicideConfig#walkerShare}. At 0, only the host brings it in. */
    @Value.Default
    public int share() {
        return 1;
    }

    /** The name of its {@link ZombicideRules#BRAIN}. With none, it does as a walker does. */
    @Value.Default
    public Option<String> brain() {
        return Option.none();
    }

    @Value.Check
    void check() {
        Require.range("woundLimit", woundLimit(), 1, Limits.STAT);
        Require.range("actions", actions(), 0, Limits.BONUS);
        Require.range("damage", damage(), 1, Limits.STAT);
        Require.range("xp", xp(), 0, Limits.AMOUNT);
        Require.range("share", share(), 0, Limits.STAT);
        brain().forEach(name -> Names.requireId("brain", name));
    }

    /** Builds a {@link ZombieKind}. */
    public static final class Builder extends ImmutableZombieKind.Builder {
        Builder() {}

        /** Names its brain. */
        public Builder brain(String name) {
            return brain(Option.some(name));
        }
    }
}
