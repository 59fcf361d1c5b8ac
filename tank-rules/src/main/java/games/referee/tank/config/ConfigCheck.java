package games.referee.tank.config;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.tank.EnemyKind;
import games.referee.tank.PowerUpKind;
import games.referee.tank.TankConfig;
import games.referee.tank.TankLevel;
import games.referee.tank.TankMode;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import java.util.Objects;

/** The checks that hold one part of a config against another. */
public final class ConfigCheck {
    private ConfigCheck() {}

    public static void requireConsistent(TankConfig config) {
        requireNoLeap("player.speed", config.player().speed(), config);
        Require.that(
                !config.versus() || config.players() == 2,
                "players",
                "must be 2 in a versus game, but is " + config.players());
        requireKinds(config);
        requireNamed("cellKinds", config.cellKinds());
        requireNamed("powerUpKinds", config.powerUpKinds());
        for (PowerUpKind own : PowerUpKind.values()) {
            String name = Text.nameOf(own);
            Require.that(
                    !config.powerUpKinds().containsKey(name),
                    "powerUpKinds." + name,
                    "has the name of one of the game's own");
        }
        int cells = config.generator().width() * config.generator().height();
        int tanks = config.players() + config.generator().maxEnemies();
        Require.that(
                cells >= tanks || !generatesField(config),
                "generator",
                "has " + cells + " cells, which is no room for " + tanks + " tanks");
        requireLevels(config);
    }

    private static void requireKinds(TankConfig config) {
        SortedMap<String, EnemyKind> kinds = config.enemyKinds();
        requireNamed("enemyKinds", kinds);
        Require.that(
                kinds.values().exists(kind -> kind.weight() > 0),
                "enemyKinds",
                "must have a kind whose weight is above 0");
        kinds.forEach((name, kind) -> requireNoLeap("enemyKinds." + name + ".speed", kind.speed(), config));
    }

    private static void requireNamed(String path, SortedMap<String, ?> kinds) {
        Seq<String> names = kinds.keysIterator().toVector();
        requireNoNulls(path, names);
        kinds.forEach((name, kind) -> Require.that(kind != null, path + "." + name, "must not be null"));
        Require.that(kinds.size() <= Limits.KINDS, path, "must have at most " + Limits.KINDS + " kinds");
        // Dice pick a kind by its place, and a save reads the kinds back in this order.
        Require.that(names.equals(names.sorted()), path, "must be sorted by name");
        names.forEach(name -> Require.that(isKindName(name), path, notAKindName(name)));
    }

    /** A faster tank could leap over a shell between two ticks. */
    private static void requireNoLeap(String path, int speed, TankConfig config) {
        Require.that(
                speed <= config.tankSize(),
                path,
                "must be at most tankSize, which is " + config.tankSize() + ", but is " + speed);
    }

    private static void requireLevels(TankConfig config) {
        Seq<TankLevel> levels = config.levels();
        Require.that(levels.size() <= Limits.LEVELS, "levels", "must have at most " + Limits.LEVELS + " levels");
        Require.that(
                config.mode() != TankMode.CAMPAIGN || !levels.isEmpty(), "levels", "must not be empty in a campaign");
        requireNoNulls("levels", levels);
    }

    /** Whether a level file could spell it. */
    public static boolean isKindName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && c != '-') {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= Limits.NAME_LENGTH;
    }

    public static String notAKindName(String name) {
        return "a kind's name is 1 to " + Limits.NAME_LENGTH + " of a-z, 0-9 and '-', unlike " + Text.quote(name);
    }

    /** A square has whole edges round a whole centre only if its side is even. */
    public static void requireEvenSize(String path, int size, int max) {
        Require.range(path, size, 2, max);
        Require.that(size % 2 == 0, path, "must be even, but is " + size);
    }

    public static void requireNoNulls(String path, Seq<?> items) {
        int index = items.indexWhere(Objects::isNull);
        Require.that(index == -1, path, "must not hold null, but does at index " + index);
    }

    /** Whether the field is generated, not taken from the config's levels. */
    public static boolean generatesField(TankConfig config) {
        return config.mode() == TankMode.RANDOM || config.levels().isEmpty();
    }
}
