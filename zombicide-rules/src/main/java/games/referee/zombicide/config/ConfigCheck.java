package games.referee.zombicide.config;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.Item;
import games.referee.zombicide.Level;
import games.referee.zombicide.Mark;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.Zone;
import io.vavr.collection.Seq;
import java.util.Objects;
import java.util.function.Function;

/** Holds a config to its {@link Limits}, and names the key that breaks one. */
public final class ConfigCheck {
    private ConfigCheck() {}

    public static void check(ZombicideConfig config) {
        Require.that(!config.startedAt().exists(Objects::isNull), "startedAt", "must be none or a time, not null");
        config.startedAt().forEach(time -> Require.range("startedAt", time, 0, Limits.END_OF_YEAR_9999));
        checkSurvivors(config);
        checkZombies(config);
        checkKinds(config);
        checkMarks(config.marks());
        checkIds("items", config.items(), Item::id, 0);
        checkIds("skills", config.skills(), Skill::id, 0);
        checkIds("zones", config.zones(), Zone::id, 1);
        Town.check(config.zones());
    }

    private static void checkSurvivors(ZombicideConfig config) {
        Require.range("maxSurvivors", config.maxSurvivors(), 1, Limits.SURVIVORS);
        requireEntries("survivors", config.survivors(), 1, config.maxSurvivors());
        Names.requireDistinct(config.survivors(), "", config.lookalikeNames());
        Require.range("actions", config.actions(), 1, Limits.STAT);
        Require.range("woundLimit", config.woundLimit(), 1, Limits.STAT);
        Require.range("capacity", config.capacity(), 0, Limits.STAT);
        Require.range("hands", config.hands(), 1, Limits.BONUS);
        Require.range("searches", config.searches(), 0, Limits.STAT);
        Require.range("unarmedDamage", config.unarmedDamage(), 1, Limits.STAT);
        Require.range("xpPerKill", config.xpPerKill(), 0, Limits.AMOUNT);
        Require.atLeast("winXp", config.winXp(), 1);
    }

    private static void checkZombies(ZombicideConfig config) {
        Require.range("maxZombies", config.maxZombies(), 0, Limits.ZOMBIES);
        Require.range("zombieWoundLimit", config.zombieWoundLimit(), 1, Limits.STAT);
        Require.range("zombieActions", config.zombieActions(), 0, Limits.BONUS);
        Require.range("zombieDamage", config.zombieDamage(), 1, Limits.STAT);
        Require.range("zombiesPerSurvivor", config.zombiesPerSurvivor(), 0, Limits.STAT);
        int atStart = config.zombiesPerSurvivor() * config.survivors().size();
        Require.that(
                atStart <= config.maxZombies(),
                "zombiesPerSurvivor",
                "gives " + atStart + " zombies at the start, but maxZombies is " + config.maxZombies());
        for (Level level : Level.values()) {
            Require.range("arrivals." + Text.nameOf(level), config.arrivals().at(level), 0, Limits.STAT);
            Require.range("hitTenths." + Text.nameOf(level), config.hitTenths().at(level), 0, 10);
        }
    }

    private static void checkKinds(ZombicideConfig config) {
        requireEntries("zombieKinds", config.zombieKinds().values(), 0, Limits.KINDS);
        for (String name : config.zombieKinds().keySet()) {
            Names.requireId("zombieKinds", name);
            Require.that(
                    !name.equals(ZombieKind.WALKER),
                    "zombieKinds.walker",
                    "is set by zombieWoundLimit, zombieActions, zombieDamage, xpPerKill and walkerShare");
        }
        Require.range("walkerShare", config.walkerShare(), 0, Limits.STAT);
        Require.that(
                config.walkerShare() > 0 || config.zombieKinds().values().exists(kind -> kind.share() > 0),
                "walkerShare",
                "must be at least 1 where no other kind has a share");
    }

    private static void checkMarks(Seq<Mark> marks) {
        requireEntries("marks", marks, 0, Limits.KINDS);
        for (int i = 1; i < marks.size(); i++) {
            int before = marks.get(i - 1).xp();
            Require.that(marks.get(i).xp() > before, "marks[" + i + "].xp", "must be above the mark before, " + before);
        }
    }

    private static <T> void checkIds(String path, Seq<T> kinds, Function<T, String> idOf, int fewest) {
        requireEntries(path, kinds, fewest, Limits.KINDS);
        Seq<String> ids = kinds.map(idOf);
        ids.forEachWithIndex((id, i) ->
                Require.that(ids.indexOf(id) == i, path + "[" + i + "].id", Text.quote(id) + " is given twice"));
    }

    /** Requires a list of a size within bounds, with no null in it. */
    public static void requireEntries(String path, Seq<?> values, int min, int max) {
        int size = values.size();
        Require.that(
                size >= min && size <= max, path, "must have from " + min + " to " + max + " entries, but has " + size);
        requireNoNull(path, values);
    }

    public static void requireNoNull(String path, Seq<?> values) {
        int index = values.indexWhere(Objects::isNull);
        Require.that(index == -1, path + "[" + index + "]", "must not be null");
    }
}
