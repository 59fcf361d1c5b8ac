package games.referee.zombicide;

import games.referee.zombicide.config.ConfigCheck;
import games.referee.zombicide.config.Presets;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.Function;
import org.immutables.value.Value;

/** Every number of the game, with its items, skills and board. The defaults are the {@link #classic} preset. */
@Value.Immutable
@ValueStyle.Prehashed
public abstract class ZombicideConfig {
    ZombicideConfig() {}

    /** The default config, which is {@link #classic}. */
    public static ZombicideConfig standard() {
        return classic();
    }

    /** One zone, so nobody moves. */
    public static ZombicideConfig classic() {
        return Classic.CONFIG;
    }

    /** Built once, as every standalone survivor asks for it, and apart, as a class must not initialize its subclass. */
    private static final class Classic {
        static final ZombicideConfig CONFIG = builder().build();
    }

    /** Levels are reached on passing their marks: at 7, 19 and 43 XP. */
    public static ZombicideConfig kata() {
        return builder().marks(Presets.marks(7, 19, 43)).build();
    }

    /** The Zombie Survivor kata's numbers: the second wound kills, five items are carried, and the marks are {@link #kata}'s. */
    public static ZombicideConfig survivorKata() {
        return kata().toBuilder().woundLimit(2).capacity(5).build();
    }

    /** No zombies, for a host that has its own. */
    public static ZombicideConfig companion() {
        return builder().zombiesPerSurvivor(0).arrivals(new ByLevel(0, 0, 0, 0)).build();
    }

    /** Six zones, and one more zombie a round. The {@code fighter} bot wins about half its games alone. */
    public static ZombicideConfig streets() {
        return builder().zones(Presets.town()).arrivals(new ByLevel(2, 3, 4, 5)).build();
    }

    /** The {@link #streets}, where runners and brutes come with the walkers. */
    public static ZombicideConfig outbreak() {
        return streets().toBuilder()
                .zombieKinds(Presets.runnersAndBrutes())
                .arrivals(new ByLevel(1, 2, 3, 5))
                .build();
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** This config, with one more kind of zombie, or with this in place of the one of that name. */
    public final ZombicideConfig withZombieKind(String name, ZombieKind kind) {
        return toBuilder().zombieKinds(zombieKinds().put(name, kind)).build();
    }

    /** This config, with one more item, or with this in place of the one with its id. */
    public final ZombicideConfig withItem(Item item) {
        return toBuilder().items(put(items(), item, Item::id)).build();
    }

    /** This config, with one more skill, or with this in place of the one with its id. */
    public final ZombicideConfig withSkill(Skill skill) {
        return toBuilder().skills(put(skills(), skill, Skill::id)).build();
    }

    private static <T> Seq<T> put(Seq<T> kinds, T kind, Function<T, String> idOf) {
        int index = kinds.map(idOf).indexOf(idOf.apply(kind));
        return index == -1 ? kinds.append(kind) : kinds.update(index, kind);
    }

    /** The names of the first survivors. */
    @Value.Default
    public Seq<String> survivors() {
        return List.of("Ana");
    }

    /** When the game started, in epoch milliseconds. Only the history shows it. */
    @Value.Default
    public Option<Long> startedAt() {
        return Option.none();
    }

    /** A survivor's actions a round. */
    @Value.Default
    public int actions() {
        return 3;
    }

    /** The wound that kills a survivor. */
    @Value.Default
    public int woundLimit() {
        return 3;
    }

    /** Items that an unhurt survivor carries, hands included. */
    @Value.Default
    public int capacity() {
        return 7;
    }

    /** Items in hand. */
    @Value.Default
    public int hands() {
        return 2;
    }

    /** A survivor's searches a round. */
    @Value.Default
    public int searches() {
        return 1;
    }

    /** Wounds from an attack with no weapon. */
    @Value.Default
    public int unarmedDamage() {
        return 1;
    }

    /** XP for each walker killed. */
    @Value.Default
    public int xpPerKill() {
        return 1;
    }

    /** The XP at which any one survivor wins the game. */
    @Value.Default
    public int winXp() {
        return 150;
    }

    /** Whether the game goes on past {@link #winXp}. */
    @Value.Default
    public boolean endless() {
        return false;
    }

    /** The XP at which levels are reached and skills unlock, rising. */
    @Value.Default
    public Seq<Mark> marks() {
        return Presets.marks(6, 18, 42);
    }

    /** The kinds of item, in the order of a search's die. */
    @Value.Default
    public Seq<Item> items() {
        return Presets.items();
    }

    /** The skill tree. */
    @Value.Default
    public Seq<Skill> skills() {
        return Presets.skills();
    }

    /** The board. Survivors enter at the first zone. */
    @Value.Default
    public Seq<Zone> zones() {
        return Presets.oneZone();
    }

    /** The wound that kills a walker. */
    @Value.Default
    public int zombieWoundLimit() {
        return 2;
    }

    /** A walker's actions a round. */
    @Value.Default
    public int zombieActions() {
        return 1;
    }

    /** Wounds from a walker's hit. */
    @Value.Default
    public int zombieDamage() {
        return 1;
    }

    /** The kinds of zombie besides the walker, by name. */
    @Value.Default
    public Map<String, ZombieKind> zombieKinds() {
        return TreeMap.empty();
    }

    /** The walkers' weight among the arrivals, beside each other kind's {@link ZombieKind#share}. */
    @Value.Default
    public int walkerShare() {
        return 10;
    }

    /** Zombies at the start, for each of the first survivors. */
    @Value.Default
    public int zombiesPerSurvivor() {
        return 2;
    }

    /** New zombies a round, by the game's level. */
    @Value.Default
    public ByLevel arrivals() {
        return new ByLevel(1, 2, 3, 4);
    }

    /** A zombie's chance to hit, in tenths, by the game's level. */
    @Value.Default
    public ByLevel hitTenths() {
        return new ByLevel(3, 5, 7, 10);
    }

    /** The most survivors in a game, the dead included. */
    @Value.Default
    public int maxSurvivors() {
        return 100;
    }

    /** The most zombies on the board. No more arrive while it is full. */
    @Value.Default
    public int maxZombies() {
        return 500;
    }

    /**
     * Whether two survivors may have names that only look the same, such as an å as one character and as two. It is set
     * in games stored by 0.1.0, which allowed that. It is no part of {@code equals}, so their configs still equal the presets.
     */
    @Value.Default
    @Value.Auxiliary
    public boolean lookalikeNames() {
        return false;
    }

    @Value.Check
    void check() {
        ConfigCheck.check(this);
    }

    /** Builds a {@link ZombicideConfig}. */
    public static final class Builder extends ImmutableZombicideConfig.Builder {
        Builder() {}
    }
}
