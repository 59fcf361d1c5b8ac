package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.immutables.value.Value;

/** A kind of enemy tank. The defaults are the {@code standard} kind's. Speeds are in units a tick. */
@Value.Immutable
@ValueStyle
public abstract class EnemyKind {
    /** The game's own brain: it drives on, turns when blocked or by chance, and fires whenever it can. */
    public static final String ROAM = "roam";

    EnemyKind() {}

    /** The hits that destroy it. */
    @Value.Default
    public int hp() {
        return 1;
    }

    /** How far it drives in a tick: from 0, for a turret, to the size of a tank. */
    @Value.Default
    public int speed() {
        return 3;
    }

    /** How far its shells fly in a tick. */
    @Value.Default
    public int shellSpeed() {
        return 12;
    }

    /** The ticks between its shots. */
    @Value.Default
    public int reloadTicks() {
        return 120;
    }

    /** What destroying it scores. */
    @Value.Default
    public int points() {
        return 100;
    }

    /** Its share among random enemies. At 0 it appears only where a level names it. */
    @Value.Default
    public int weight() {
        return 1;
    }

    /** What steers it: {@code roam}, or the name of a mod's {@link TankRules#BRAIN}. */
    @Value.Default
    public String brain() {
        return ROAM;
    }

    @Value.Check
    void check() {
        Require.range("hp", hp(), 1, Limits.HITS);
        Require.range("speed", speed(), 0, Limits.CELL_SIZE);
        Require.range("shellSpeed", shellSpeed(), 1, Limits.SHELL_SPEED);
        Require.range("reloadTicks", reloadTicks(), 1, Limits.TICKS);
        Require.range("points", points(), 0, Limits.POINTS);
        Require.range("weight", weight(), 0, Limits.WEIGHT);
    }

    static SortedMap<String, EnemyKind> standardKinds() {
        return TreeMap.of(
                "standard", builder().build(),
                "rapid", builder().speed(6).points(200).build(),
                "strong",
                        builder()
                                .hp(2)
                                .speed(4)
                                .shellSpeed(25)
                                .reloadTicks(75)
                                .points(300)
                                .build(),
                "heavy", builder().hp(4).speed(2).reloadTicks(100).points(400).build());
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds an {@link EnemyKind}. */
    public static final class Builder extends ImmutableEnemyKind.Builder {
        Builder() {}
    }
}
