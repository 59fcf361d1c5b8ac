package games.referee.tank;

import games.referee.tank.levels.LevelCheck;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/** A level, validated as it is built. {@link TankLevels} reads, writes and generates them. */
@Value.Immutable
@ValueStyle
public abstract class TankLevel {
    TankLevel() {}

    /** Its name, on one line; may be empty. */
    @Value.Default
    public String name() {
        return "";
    }

    /** Its ground. */
    @Value.Default
    public Background background() {
        return Background.DIRT;
    }

    /**
     * The rows, all of one length: {@code .} empty, {@code %} a spawn point, {@code O} a destructible block, {@code X} an
     * indestructible block, {@code S} water, {@code F} forest, {@code I} ice, {@code B} a base. Other capital letters are
     * for the config's {@link TankConfig#cellKinds}. The first {@code %} in reading order is player one's.
     */
    public abstract Seq<String> grid();

    /** The enemies. With none, the level gets random ones each time that it is played. */
    @Value.Default
    public Seq<EnemyStart> enemies() {
        return Vector.empty();
    }

    @Value.Check
    void check() {
        LevelCheck.requireSound(this);
    }

    /** A level of these rows, with random enemies. */
    public static TankLevel of(String... rows) {
        return builder().grid(Vector.of(rows)).build();
    }

    /** This level with these enemies in place of its own. */
    public final TankLevel withEnemies(EnemyStart... enemies) {
        return toBuilder().enemies(Vector.of(enemies)).build();
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link TankLevel}. */
    public static final class Builder extends ImmutableTankLevel.Builder {
        Builder() {}
    }
}
