package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes a state from a snapshot, checking every invariant on the way. Paths are those of the snapshot's JSON. */
final class Restoration {
    private final Dungeon dungeon;
    private final DungeonSnapshot snapshot;
    private final boolean[] viewIdsTaken;
    private int enemiesLeft;
    private int enemiesUnseen;

    private Restoration(Dungeon dungeon, DungeonSnapshot snapshot) {
        this.dungeon = dungeon;
        this.snapshot = snapshot;
        this.viewIdsTaken = new boolean[Require.range("sightings", snapshot.sightings(), 0, dungeon.enemyCount()) + 1];
    }

    static DungeonState of(Dungeon dungeon, DungeonSnapshot snapshot) {
        return new Restoration(dungeon, snapshot).state();
    }

    private DungeonState state() {
        Require.atLeast("turn", snapshot.turn(), 0);
        Require.that(
                snapshot.floors().size() == dungeon.floorCount(),
                "floors",
                "must have one entry for each of the " + dungeon.floorCount() + " levels");
        int index = Require.range("floor", snapshot.floor(), 1, dungeon.floorCount()) - 1;
        PlayerSnapshot player = snapshot.player();
        int cell = within("player", () -> openCell(dungeon.plan(index), player.x(), player.y()));
        Hero hero = within("player", () -> hero(player));
        Vector<FloorState> floors = snapshot.floors()
                .toVector()
                .zipWithIndex((floor, i) -> within(
                        "floors[" + i + "]", () -> floor(dungeon.plan(i), floor, i == index ? cell : Cell.NOWHERE)));
        Require.range("sightings", snapshot.sightings(), 0, dungeon.enemyCount() - enemiesUnseen);
        checkEnding(index, cell, hero);
        return new DungeonState(
                snapshot.turn(),
                index,
                cell,
                hero,
                floors.get(index),
                floors,
                enemiesLeft,
                snapshot.sightings(),
                snapshot.won());
    }

    private void checkEnding(int floor, int cell, Hero hero) {
        boolean isCleared = !dungeon.hasExit() && dungeon.enemyCount() > 0 && enemiesLeft == 0;
        boolean isAtExit = dungeon.isLast(floor) && dungeon.plan(floor).glyphAt(cell) == Glyphs.DOWN;
        if (snapshot.won()) {
            Require.that(hero.hp() > 0, "won", "must be false when the player is dead");
            Require.that(isCleared || isAtExit, "won", "must be false until the dungeon is left or cleared");
        } else {
            Require.that(!isCleared, "won", "must be true when the last enemy of a dungeon with no exit is dead");
        }
    }

    private Hero hero(PlayerSnapshot player) {
        DungeonConfig config = dungeon.config();
        return new Hero(
                Require.range("hp", player.hp(), 0, config.player().hp()),
                Require.range("gold", player.gold(), 0, Hero.MAX_GOLD),
                improved("attackBonus", config.player().attack(), player.attackBonus()),
                improved("defenceBonus", config.player().defence(), player.defenceBonus()));
    }

    private static Dice improved(String path, Dice dice, int bonus) {
        return dice.plus(Require.range(path, bonus, 0, Dice.MAX_MODIFIER - dice.modifier()));
    }

    private FloorState floor(FloorPlan plan, FloorSnapshot floor, int player) {
        Require.that(floor != null, "", "must not be null");
        int[] cells = new int[plan.enemyCount()];
        int[] hps = new int[cells.length];
        int[] seenAs = new int[cells.length];
        CellSet.Editor occupied = CellSet.EMPTY.with(player).edit();
        each("enemies", floor.enemies(), enemy -> {
            Require.that(cells.length > 0, "", "is on a floor whose level has no enemies");
            int slot = plan.slotOf(Require.range("id", enemy.id(), plan.idOf(0), plan.idOf(cells.length - 1)));
            Require.that(cells[slot] == Cell.NOWHERE, "id", "is given twice");
            cells[slot] = openCell(plan, enemy.x(), enemy.y());
            Require.that(!occupied.contains(cells[slot]), "", "shares its cell with another creature");
            occupied.add(cells[slot]);
            hps[slot] = Require.range("hp", enemy.hp(), 1, plan.kindOf(slot).hp());
            seenAs[slot] = enemy.seenAs().map(this::claimViewId).getOrElse(0);
            enemiesLeft++;
            enemiesUnseen += enemy.seenAs().isEmpty() ? 1 : 0;
        });
        return new FloorState(cells, hps, seenAs, seen(plan, floor), emptied(plan, floor));
    }

    private int claimViewId(int id) {
        Require.that(!viewIdsTaken[Require.range("seenAs", id, 1, snapshot.sightings())], "seenAs", "is given twice");
        viewIdsTaken[id] = true;
        return id;
    }

    private static CellSet seen(FloorPlan plan, FloorSnapshot floor) {
        CellSet.Editor seen = CellSet.EMPTY.edit();
        each(
                "seen",
                floor.seen(),
                run -> seen.addRun(
                        Require.range("y", run.y(), -1, plan.height()),
                        Require.range("fromX", run.fromX(), -1, plan.width()),
                        Require.range("toX", run.toX(), run.fromX(), plan.width())));
        return seen.freeze();
    }

    private static CellSet emptied(FloorPlan plan, FloorSnapshot floor) {
        CellSet.Editor emptied = CellSet.EMPTY.edit();
        each("pickedUp", floor.pickedUp(), at -> {
            int cell = openCell(plan, at.x(), at.y());
            Require.that(plan.itemAt(cell).isDefined(), "", "is not where the level has an item");
            Require.that(!emptied.contains(cell), "", "is given twice");
            emptied.add(cell);
        });
        return emptied.freeze();
    }

    private static int openCell(FloorPlan plan, int x, int y) {
        int cell = Cell.of(Require.range("x", x, 0, plan.width() - 1), Require.range("y", y, 0, plan.height() - 1));
        if (!plan.isOpen(cell)) {
            throw new InvalidValueException("", "is in the wall at " + Cell.position(cell));
        }
        return cell;
    }

    private static <T> void each(String path, Seq<T> values, Consumer<T> action) {
        values.forEachWithIndex((value, index) -> {
            try {
                Require.that(value != null, "", "must not be null");
                action.accept(value);
            } catch (InvalidValueException e) {
                throw e.within(path + "[" + index + "]");
            }
        });
    }

    private static <T> T within(String path, Supplier<T> part) {
        try {
            return part.get();
        } catch (InvalidValueException e) {
            throw e.within(path);
        }
    }
}
