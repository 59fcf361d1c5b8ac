package games.referee.dungeon.snapshots;

import games.referee.core.Dice;
import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.FloorSnapshot;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.PlayerSnapshot;
import games.referee.dungeon.config.Limits;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.FloorState;
import games.referee.dungeon.play.PlayerState;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes a state from a snapshot, checking every invariant on the way. Paths are those of the snapshot's JSON. */
public final class SnapshotReader {
    private final Rulebook rulebook;
    private final DungeonSnapshot snapshot;
    private final int enemyCount;
    private final boolean[] viewIdsTaken;
    private int enemiesUnseen;

    private SnapshotReader(Rulebook rulebook, DungeonSnapshot snapshot) {
        this.rulebook = rulebook;
        this.snapshot = snapshot;
        this.enemyCount = FloorPlan.enemyCount(rulebook.plans());
        this.viewIdsTaken = new boolean[Require.range("sightings", snapshot.sightings(), 0, enemyCount) + 1];
    }

    public static World read(Rulebook rulebook, DungeonSnapshot snapshot) {
        return new SnapshotReader(rulebook, snapshot).world();
    }

    private World world() {
        Vector<FloorPlan> plans = rulebook.plans();
        Require.atLeast("turn", snapshot.turn(), 0);
        Require.that(
                snapshot.floors().size() == plans.size(),
                "floors",
                "must have one entry for each of the " + plans.size() + " levels");
        int index = Require.range("floor", snapshot.floor(), 1, plans.size()) - 1;
        int cell = within(
                "player",
                () -> openCell(
                        plans.get(index),
                        snapshot.player().x(),
                        snapshot.player().y()));
        PlayerState player = within("player", () -> player(snapshot.player()));
        Vector<FloorState> floors = snapshot.floors()
                .toVector()
                .zipWithIndex((floor, i) -> within(
                        "floors[" + i + "]", () -> floor(plans.get(i), floor, i == index ? cell : Cell.NOWHERE)));
        Require.range("sightings", snapshot.sightings(), 0, enemyCount - enemiesUnseen);
        World world = World.of(snapshot.turn(), index, cell, player, floors, snapshot.sightings(), snapshot.won());
        checkEnding(world, plans.get(index));
        return world;
    }

    private void checkEnding(World world, FloorPlan plan) {
        boolean isCleared = !rulebook.hasExit() && enemyCount > 0 && world.enemiesLeft() == 0;
        boolean isAtExit = rulebook.isLast(world.floor()) && plan.glyphAt(world.playerCell()) == Glyphs.DOWN;
        if (world.won()) {
            Require.that(world.player().hp() > 0, "won", "must be false when the player is dead");
            Require.that(isCleared || isAtExit, "won", "must be false until the dungeon is left or cleared");
        } else {
            Require.that(!isCleared, "won", "must be true when the last enemy of a dungeon with no exit is dead");
        }
    }

    private PlayerState player(PlayerSnapshot player) {
        PlayerConfig config = rulebook.config().player();
        return new PlayerState(
                Require.range("hp", player.hp(), 0, config.hp()),
                Require.range("gold", player.gold(), 0, Limits.MAX_GOLD),
                improved("attackBonus", config.attack(), player.attackBonus()),
                improved("defenceBonus", config.defence(), player.defenceBonus()));
    }

    private static Dice improved(String path, Dice dice, int bonus) {
        return dice.plus(Require.range(path, bonus, 0, Dice.MAX_MODIFIER - dice.modifier()));
    }

    private FloorState floor(FloorPlan plan, FloorSnapshot floor, int player) {
        Require.that(floor != null, "", "must not be null");
        int leftBy = within(
                "leftBy", () -> floor.leftBy().map(at -> stairs(plan, at)).getOrElse(Cell.NOWHERE));
        return new FloorState(enemies(plan, floor, player), seen(plan, floor), emptied(plan, floor), leftBy);
    }

    private Enemies enemies(FloorPlan plan, FloorSnapshot floor, int player) {
        Seq<FloorPlan.Placement> placed = plan.enemies();
        int[] cells = new int[placed.size()];
        EnemyState[] roster = new EnemyState[cells.length];
        CellSet.Editor occupied = CellSet.EMPTY.with(player).edit();
        each("enemies", floor.enemies(), enemy -> {
            Require.that(cells.length > 0, "", "is on a floor whose level has no enemies");
            int firstId = placed.head().id();
            int slot = Require.range("id", enemy.id(), firstId, firstId + cells.length - 1) - firstId;
            Require.that(cells[slot] == Cell.NOWHERE, "id", "is given twice");
            cells[slot] = openCell(plan, enemy.x(), enemy.y());
            Require.that(!occupied.contains(cells[slot]), "", "shares its cell with another creature");
            occupied.add(cells[slot]);
            char glyph = placed.get(slot).glyph();
            int hp = Require.range("hp", enemy.hp(), 1, rulebook.kind(glyph).hp());
            roster[slot] = new EnemyState(
                    enemy.id(), glyph, hp, enemy.seenAs().map(this::claimViewId).getOrElse(0));
            enemiesUnseen += enemy.seenAs().isEmpty() ? 1 : 0;
        });
        return Enemies.living(cells, roster);
    }

    private int claimViewId(Integer id) {
        Require.that(id != null, "seenAs", "must not be null");
        Require.that(!viewIdsTaken[Require.range("seenAs", id, 1, snapshot.sightings())], "seenAs", "is given twice");
        viewIdsTaken[id] = true;
        return id;
    }

    private static int stairs(FloorPlan plan, Position at) {
        Require.that(at != null, "", "must not be null");
        int cell = openCell(plan, at.x(), at.y());
        Require.that(plan.glyphAt(cell) == Glyphs.UP || plan.glyphAt(cell) == Glyphs.DOWN, "", "is not on stairs");
        return cell;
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
            Require.that(Glyphs.item(plan.glyphAt(cell)).isDefined(), "", "is not where the level has an item");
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
