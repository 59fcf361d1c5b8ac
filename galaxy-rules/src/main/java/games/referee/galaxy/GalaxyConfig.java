package games.referee.galaxy;

import games.referee.galaxy.config.ConfigCheck;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** Every number of the game. Building one that is out of range throws {@link games.referee.core.InvalidValueException}. */
@Value.Immutable
@ValueStyle
public abstract class GalaxyConfig {
    GalaxyConfig() {}

    /** The ship that the player starts, and starts over, with. It must be within the caps. */
    @Value.Default
    public Ship firstShip() {
        return Ship.of(5, 5, 5, 100);
    }

    /** Where the game starts, and starts over. */
    @Value.Default
    public Galaxy startGalaxy() {
        return Galaxy.HOME;
    }

    /** The cap on the player's strength and armor: 1 to 1,000. */
    @Value.Default
    public int maxStat() {
        return 10;
    }

    /** The cap on the player's health: 1 to 1,000,000. */
    @Value.Default
    public int maxHealth() {
        return 100;
    }

    /** The size of the player's hold: 1 to 20. */
    @Value.Default
    public int holdSlots() {
        return 3;
    }

    /** A shot hits {@code luck} times in this many, so it also caps every ship's luck: 1 to 1,000. */
    @Value.Default
    public int luckDie() {
        return 10;
    }

    /** The damage of a hit when strength equals armor: 1 to 1,000. */
    @Value.Default
    public int baseDamage() {
        return 10;
    }

    /** The health that a reactor restores: 1 to 1,000,000. */
    @Value.Default
    public int reactorHealth() {
        return 20;
    }

    /** The name of a mod's {@linkplain GalaxyRules#ITEM effect} that a reactor has in place of restoring health. */
    @Value.Default
    public Option<String> reactorEffect() {
        return Option.none();
    }

    /** The crystals that any ware costs: from 1 to the size of the hold. */
    @Value.Default
    public int price() {
        return 1;
    }

    /** What buying strength or armor adds, up to the cap: 1 to 1,000. */
    @Value.Default
    public int upgradeStep() {
        return 1;
    }

    /** The Patrol Spaceship. */
    @Value.Default
    public EnemySpec patrol() {
        return spec(new StatRange(3, 4), new StatRange(2, 4), new StatRange(1, 2), Cargo.REACTOR);
    }

    /** The Battle Spaceship. */
    @Value.Default
    public EnemySpec battle() {
        return spec(new StatRange(5, 8), new StatRange(6, 8), new StatRange(3, 6), Cargo.REACTOR, Cargo.CRYSTAL);
    }

    /** The Executor. */
    @Value.Default
    public EnemySpec executor() {
        StatRange ten = StatRange.fixed(10);
        return spec(ten, ten, ten, Cargo.REACTOR, Cargo.CRYSTAL, Cargo.CRYSTAL);
    }

    /** Whether a destroyed ship starts the game over. If not, the game is lost. */
    @Value.Default
    public boolean restartOnDeath() {
        return true;
    }

    /** Whether the ship can jump. One that cannot must start in Isop, or it could never win. */
    @Value.Default
    public boolean canJump() {
        return true;
    }

    /** Whether the player may start over at will. */
    @Value.Default
    public boolean canRestart() {
        return true;
    }

    /** The numbers for one kind of enemy. */
    public final EnemySpec enemy(EnemyKind kind) {
        return switch (kind) {
            case PATROL -> patrol();
            case BATTLE -> battle();
            case EXECUTOR -> executor();
        };
    }

    @Value.Check
    void check() {
        ConfigCheck.check(this);
    }

    /** The game as it comes: a destroyed ship starts over at home. */
    public static GalaxyConfig standard() {
        return builder().build();
    }

    /** A destroyed ship loses the game. */
    public static GalaxyConfig oneLife() {
        return builder().restartOnDeath(false).build();
    }

    /** One life, in Isop, in a 10/10/5 ship with three reactors that can neither jump nor restart. */
    public static GalaxyConfig lastStand() {
        return oneLife().toBuilder()
                .firstShip(Ship.of(10, 10, 5, 100, Cargo.REACTOR, Cargo.REACTOR, Cargo.REACTOR))
                .startGalaxy(Galaxy.ISOP)
                .canJump(false)
                .canRestart(false)
                .build();
    }

    private static EnemySpec spec(StatRange strength, StatRange armor, StatRange luck, Cargo... hold) {
        return EnemySpec.builder()
                .strength(strength)
                .armor(armor)
                .luck(luck)
                .hold(List.of(hold))
                .build();
    }

    /** A builder that starts from the standard game. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts from this config. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link GalaxyConfig}. */
    public static final class Builder extends ImmutableGalaxyConfig.Builder {
        Builder() {}

        /** Names a reactor's effect. */
        public Builder reactorEffect(String name) {
            return reactorEffect(Option.some(name));
        }
    }
}
