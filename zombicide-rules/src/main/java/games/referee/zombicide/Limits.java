package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.ZombicideRejection.AmountOutOfRange;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The bounds on a config, which keep every sum within an int and the work of every step small. */
final class Limits {
    static final int STAT = 100;
    static final int BONUS = 10;

    /** The most that a host can wound, heal or award at once, and the most actions that a survivor can save up. */
    static final int AMOUNT = 1_000_000;

    private static final int SURVIVORS = 200;
    private static final int ZOMBIES = 1_000;
    private static final int KINDS = 64;
    private static final long END_OF_YEAR_9999 = 253_402_300_799_999L;

    private Limits() {}

    static @Nullable Rejection checkAmount(int amount) {
        return amount < 1 || amount > AMOUNT ? new AmountOutOfRange(1, AMOUNT) : null;
    }

    static void check(ZombicideConfig config) {
        config.startedAt().forEach(time -> Require.range("startedAt", time, 0, END_OF_YEAR_9999));
        checkSurvivors(config);
        checkZombies(config);
        checkMarks(config.marks());
        checkIds("items", config.items().map(Item::id), 0);
        checkIds("skills", config.skills().map(Skill::id), 0);
        checkIds("zones", config.zones().map(Zone::id), 1);
        Town.check(config.zones());
    }

    private static void checkSurvivors(ZombicideConfig config) {
        Require.range("maxSurvivors", config.maxSurvivors(), 1, SURVIVORS);
        requireSize("survivors", config.survivors(), 1, config.maxSurvivors());
        Names.requireDistinct(config.survivors(), "");
        Require.range("actions", config.actions(), 1, STAT);
        Require.range("woundLimit", config.woundLimit(), 1, STAT);
        Require.range("capacity", config.capacity(), 0, STAT);
        Require.range("hands", config.hands(), 1, BONUS);
        Require.range("searches", config.searches(), 0, STAT);
        Require.range("unarmedDamage", config.unarmedDamage(), 1, STAT);
        Require.range("xpPerKill", config.xpPerKill(), 0, AMOUNT);
        Require.atLeast("winXp", config.winXp(), 1);
    }

    private static void checkZombies(ZombicideConfig config) {
        Require.range("maxZombies", config.maxZombies(), 0, ZOMBIES);
        Require.range("zombieWoundLimit", config.zombieWoundLimit(), 1, STAT);
        Require.range("zombieActions", config.zombieActions(), 0, BONUS);
        Require.range("zombieDamage", config.zombieDamage(), 1, STAT);
        Require.range("zombiesPerSurvivor", config.zombiesPerSurvivor(), 0, STAT);
        int atStart = config.zombiesPerSurvivor() * config.survivors().size();
        Require.that(
                atStart <= config.maxZombies(),
                "zombiesPerSurvivor",
                "gives " + atStart + " zombies at the start, but maxZombies is " + config.maxZombies());
        for (Level level : Level.values()) {
            Require.range("arrivals." + Text.nameOf(level), config.arrivals().at(level), 0, STAT);
            Require.range("hitTenths." + Text.nameOf(level), config.hitTenths().at(level), 0, 10);
        }
    }

    private static void checkMarks(Seq<Mark> marks) {
        requireSize("marks", marks, 0, KINDS);
        for (int i = 1; i < marks.size(); i++) {
            int before = marks.get(i - 1).xp();
            Require.that(marks.get(i).xp() > before, "marks[" + i + "].xp", "must be above the mark before, " + before);
        }
    }

    private static void checkIds(String path, Seq<String> ids, int fewest) {
        requireSize(path, ids, fewest, KINDS);
        ids.forEachWithIndex((id, i) ->
                Require.that(ids.indexOf(id) == i, path + "[" + i + "].id", Text.quote(id) + " is given twice"));
    }

    static void requireSize(String path, Seq<?> values, int min, int max) {
        int size = values.size();
        Require.that(
                size >= min && size <= max, path, "must have from " + min + " to " + max + " entries, but has " + size);
    }
}
