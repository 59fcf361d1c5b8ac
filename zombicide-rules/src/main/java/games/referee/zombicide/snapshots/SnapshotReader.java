package games.referee.zombicide.snapshots;

import games.referee.core.InvalidValueException;
import games.referee.core.Narrator;
import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.Item;
import games.referee.zombicide.Skill;
import games.referee.zombicide.SurvivorSnapshot;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideSnapshot;
import games.referee.zombicide.Zombie;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.config.ConfigCheck;
import games.referee.zombicide.config.Limits;
import games.referee.zombicide.config.Names;
import games.referee.zombicide.config.Town;
import games.referee.zombicide.play.Bonus;
import games.referee.zombicide.play.Equipment;
import games.referee.zombicide.play.Inventory;
import games.referee.zombicide.play.Progress;
import games.referee.zombicide.play.Rulebook;
import games.referee.zombicide.play.SurvivorState;
import games.referee.zombicide.play.World;
import games.referee.zombicide.play.ZombieState;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.function.Consumer;

/** Turns a snapshot into a {@link World}, and refuses one that play could not have reached. */
public final class SnapshotReader {
    private SnapshotReader() {}

    /** The narrator words the entries of a history that is refused. */
    public static World read(Rulebook rules, ZombicideSnapshot saved, Narrator<ZombicideEvent> narrator) {
        Require.atLeast("round", saved.round(), 1);
        ConfigCheck.requireEntries(
                "survivors", saved.survivors(), 1, rules.config().maxSurvivors());
        // Whatever the config says, as a host may have kept a snapshot from 0.1.0 on its own.
        Names.requireDistinct(saved.survivors().map(SurvivorSnapshot::name), ".name", /* allowLookalikes= */ true);
        Array<SurvivorSnapshot> cards = saved.survivors().toArray();
        Array<SurvivorState> survivors = cards.zipWithIndex((survivor, seat) -> {
            try {
                return survivor(survivor, rules.config());
            } catch (InvalidValueException e) {
                throw e.within("survivors[" + seat + "]");
            }
        });
        Array<Integer> zones = cards.zipWithIndex((survivor, seat) -> survivor.zone()
                .map(id -> zone(rules.town(), "survivors[" + seat + "].zone", id))
                .getOrElse(Town.ENTRANCE));
        Array<ZombieState> zombies = zombies(rules, saved);
        HistoryAudit past = new HistoryAudit(rules, survivors, saved, narrator);
        return new World(
                survivors,
                zones,
                zombies,
                saved.zombiesArrived(),
                saved.round(),
                past.level,
                past.status,
                past.history);
    }

    private static Array<ZombieState> zombies(Rulebook rules, ZombicideSnapshot saved) {
        ConfigCheck.requireEntries("zombies", saved.zombies(), 0, rules.config().maxZombies());
        ArrayList<ZombieState> zombies = new ArrayList<>();
        int youngest = 0;
        for (Zombie zombie : saved.zombies()) {
            String path = "zombies[" + zombies.size() + "]";
            int number = ZombieState.numberOf(zombie.id());
            Require.that(
                    number > youngest,
                    path + ".id",
                    "must be z and a number above " + youngest + ", but is " + Text.quote(zombie.id()));
            youngest = number;
            int zone = zone(rules.town(), path + ".zone", zombie.zone());
            ZombieKind kind = rules.kinds()
                    .get(zombie.kind())
                    .getOrElseThrow(() -> new InvalidValueException(
                            path + ".kind", Text.quote(zombie.kind()) + " is not a kind of the config"));
            Require.range(path + ".wounds", zombie.wounds(), 0, kind.woundLimit() - 1);
            zombies.add(new ZombieState(zombie.id(), zombie.kind(), kind, zone, zombie.wounds(), zombie.stunned()));
        }
        Require.atLeast("zombiesArrived", saved.zombiesArrived(), youngest);
        return Array.ofAll(zombies);
    }

    private static int zone(Town town, String path, String id) {
        Require.that(town.indexOf(id) != -1, path, Text.quote(id) + " is not a zone of the config");
        return town.indexOf(id);
    }

    public static SurvivorState survivor(SurvivorSnapshot saved, ZombicideConfig config) {
        Progress tree = regrow(saved, config, event -> {});
        Bonus bonus = tree.bonus();
        // Wounds can leave a survivor over the capacity of the moment, but never over that of the unhurt.
        int mostCarried = config.capacity() + bonus.capacity();
        ConfigCheck.requireEntries("hands", saved.hands(), 0, Math.min(config.hands() + bonus.hands(), mostCarried));
        ConfigCheck.requireEntries(
                "reserve", saved.reserve(), 0, mostCarried - saved.hands().size());
        SurvivorState survivor = new SurvivorState(
                tree,
                new Inventory(items("hands", saved.hands(), config), items("reserve", saved.reserve(), config)),
                Require.range("wounds", saved.wounds(), 0, config.woundLimit() + bonus.lives()),
                Require.range("actionsLeft", saved.actionsLeft(), 0, Limits.AMOUNT),
                Require.range("freeMovesUsed", saved.freeMovesUsed(), 0, bonus.freeMoves()),
                Require.range("searchesUsed", saved.searchesUsed(), 0, config.searches()));
        Require.that(survivor.isAlive() || survivor.actionsLeft() == 0, "actionsLeft", "must be 0 for the dead");
        return survivor;
    }

    /** Earns the XP and makes the choices again, so that only a tree which play could grow comes out. */
    static Progress regrow(SurvivorSnapshot saved, ZombicideConfig config, Consumer<ZombicideEvent> events) {
        Progress tree = granted(saved, config, events).gain(Require.atLeast("xp", saved.xp(), 0), events);
        ConfigCheck.requireNoNull("skills", saved.skills());
        int index = 0;
        for (String skill : saved.skills()) {
            Seq<String> open = index < tree.unlocked().size()
                    ? List.of(tree.unlocked().get(index).id())
                    : tree.options();
            Require.that(
                    open.contains(skill),
                    "skills[" + index + "]",
                    open.isEmpty()
                            ? Text.quote(skill) + " is one skill more than " + saved.xp() + " XP unlock"
                            : "must be " + open.mkString(" or ") + ", but is " + Text.quote(skill));
            if (index++ == tree.unlocked().size()) {
                tree = tree.choose(skill, events);
            }
        }
        Seq<String> missing = tree.unlocked().drop(index).map(Skill::id);
        Require.that(missing.isEmpty(), "skills", "lacks " + missing.mkString(", ") + ", which the XP has unlocked");
        return tree;
    }

    private static Progress granted(SurvivorSnapshot saved, ZombicideConfig config, Consumer<ZombicideEvent> events) {
        Progress tree = Progress.start(saved.name(), config);
        ConfigCheck.requireNoNull("granted", saved.granted());
        for (String skill : saved.granted()) {
            Require.that(
                    tree.checkGrant(skill) == null,
                    "granted[" + tree.granted().size() + "]",
                    Text.quote(skill) + " is not a skill of the config, or is given twice");
            tree = tree.grant(skill, events);
        }
        return tree;
    }

    private static Array<Item> items(String path, Seq<String> ids, ZombicideConfig config) {
        return ids.toArray()
                .zipWithIndex((id, i) -> Equipment.kind(config, id)
                        .getOrElseThrow(() -> new InvalidValueException(
                                path + "[" + i + "]", Text.quote(id) + " is not an item of the config")));
    }
}
