package games.referee.zombicide;

import games.referee.core.Require;
import games.referee.zombicide.config.Limits;
import games.referee.zombicide.config.Names;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A kind of item. One that has only an id takes up room and does nothing, so a host can give it a meaning. */
@Value.Immutable
@ValueStyle
public abstract class Item {
    Item() {}

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The name in commands: lower-case letters, digits and hyphens. */
    public abstract String id();

    /** Wounds to a target in the same zone. Above 0, the item is a weapon. */
    @Value.Default
    public int damage() {
        return 0;
    }

    /** Wounds to a target in a neighbouring zone; 0 if it does not reach so far. */
    @Value.Default
    public int rangedDamage() {
        return 0;
    }

    /** Wounds to the oldest other zombie in the target's zone. */
    @Value.Default
    public int splash() {
        return 0;
    }

    /** Whether the target loses its next action. */
    @Value.Default
    public boolean stuns() {
        return false;
    }

    /** Actions gained this round by using it up. */
    @Value.Default
    public int extraActions() {
        return 0;
    }

    /** Wounds healed by using it up. An item that only heals is rejected when unhurt. */
    @Value.Default
    public int heals() {
        return 0;
    }

    /** Actions that using it up costs. */
    @Value.Default
    public int useCost() {
        return 0;
    }

    /** Whether a search can find it. If not, only the host can give it. */
    @Value.Default
    public boolean findable() {
        return true;
    }

    /** The name of its {@link ZombicideRules#ITEM} effect, which follows each attack with a weapon, or the use of any other item. */
    @Value.Default
    public Option<String> effect() {
        return Option.none();
    }

    @Value.Check
    void check() {
        Names.requireId("id", id());
        effect().forEach(name -> Names.requireId("effect", name));
        Require.range("damage", damage(), 0, Limits.STAT);
        Require.range("rangedDamage", rangedDamage(), 0, Limits.STAT);
        Require.range("splash", splash(), 0, Limits.STAT);
        Require.range("extraActions", extraActions(), 0, Limits.STAT);
        Require.range("heals", heals(), 0, Limits.STAT);
        Require.range("useCost", useCost(), 0, Limits.STAT);
        Require.that(
                damage() > 0 || (rangedDamage() == 0 && splash() == 0 && !stuns()),
                "damage",
                "must be at least 1 for an item with rangedDamage, splash or stuns");
        Require.that(
                extraActions() > 0 || heals() > 0 || (effect().isDefined() && damage() == 0) || useCost() == 0,
                "useCost",
                "must be 0 for an item that neither heals nor gives actions");
    }

    /** Builds an {@link Item}. */
    public static final class Builder extends ImmutableItem.Builder {
        Builder() {}

        /** Names its effect. */
        public Builder effect(String name) {
            return effect(Option.some(name));
        }
    }
}
