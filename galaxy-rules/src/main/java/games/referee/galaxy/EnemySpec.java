package games.referee.galaxy;

import games.referee.core.Require;
import games.referee.galaxy.config.ConfigCheck;
import games.referee.galaxy.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** How the ships of one {@link EnemyKind} are rolled. The caps on the player's ship do not bind them. */
@Value.Immutable
@ValueStyle
public abstract class EnemySpec {
    EnemySpec() {}

    /** Rolled first. */
    public abstract StatRange strength();

    /** Rolled second. */
    public abstract StatRange armor();

    /** Rolled last. It may not pass {@link GalaxyConfig#luckDie()}. */
    public abstract StatRange luck();

    /** The health of a new ship: 1 to 1,000,000; by default 100. */
    @Value.Default
    public int health() {
        return 100;
    }

    /** What its wreck holds, in order: at most 20 items. */
    public abstract Seq<Cargo> hold();

    /** The name of its {@linkplain GalaxyRules#BRAIN brain}: {@code repairer} or a mod's. With none, it always fires. */
    @Value.Default
    public Option<String> brain() {
        return Option.none();
    }

    @Value.Check
    void check() {
        Require.range("health", health(), 1, Limits.HEALTH);
        ConfigCheck.checkHold("hold", hold(), Limits.SLOTS);
    }

    /** An empty builder. To change one of the standard enemies, use its {@link #toBuilder()}. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts from this spec. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds an {@link EnemySpec}. */
    public static final class Builder extends ImmutableEnemySpec.Builder {
        Builder() {}

        /** Names its brain. */
        public Builder brain(String name) {
            return brain(Option.some(name));
        }
    }
}
