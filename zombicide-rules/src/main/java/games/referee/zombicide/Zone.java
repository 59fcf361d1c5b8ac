package games.referee.zombicide;

import games.referee.zombicide.config.ConfigCheck;
import games.referee.zombicide.config.Names;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** A place on the board. */
@Value.Immutable
@ValueStyle
public abstract class Zone {
    Zone() {}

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

    /** The zones one step away, each of which must list this one too. A zombie with a choice takes the first. */
    @Value.Default
    public Seq<String> neighbours() {
        return List.empty();
    }

    /** Whether zombies arrive here. */
    @Value.Default
    public boolean spawn() {
        return false;
    }

    @Value.Check
    void check() {
        Names.requireId("id", id());
        ConfigCheck.requireNoNull("neighbours", neighbours());
    }

    /** Builds a {@link Zone}. */
    public static final class Builder extends ImmutableZone.Builder {
        Builder() {}
    }
}
