package games.referee.galaxy;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** A ship's numbers and cargo, as configs, views, events and snapshots hold them. Whatever takes one checks its ranges. */
@Value.Immutable
@ValueStyle
public abstract class Ship {
    Ship() {}

    /** Raises the damage that it deals. */
    @Value.Parameter
    public abstract int strength();

    /** Lowers the damage that it takes. */
    @Value.Parameter
    public abstract int armor();

    /** How many faces of the luck die make its shots hit. */
    @Value.Parameter
    public abstract int luck();

    /** The damage that it can still take. A wreck has 0. */
    @Value.Parameter
    public abstract int health();

    /** Its cargo, in order, with no entry for an empty slot. */
    @Value.Parameter
    public abstract Seq<Cargo> hold();

    /** Makes a ship. */
    public static Ship of(int strength, int armor, int luck, int health, Cargo... hold) {
        return ImmutableShip.of(strength, armor, luck, health, List.of(hold));
    }

    /** An empty builder. Every attribute must be set. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts from this ship. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link Ship}. */
    public static final class Builder extends ImmutableShip.Builder {
        Builder() {}
    }
}
