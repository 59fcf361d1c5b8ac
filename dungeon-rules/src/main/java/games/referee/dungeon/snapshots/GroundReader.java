package games.referee.dungeon.snapshots;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.core.grid.Position;
import games.referee.dungeon.FloorSnapshot;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellMap;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Palette;
import games.referee.dungeon.play.Changes;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import java.util.function.BiPredicate;

/** Reads the cells and the items of one floor, checking every invariant. */
final class GroundReader {
    final FloorPlan plan;
    final CellSet seen;

    private final FloorSnapshot floor;
    private final CellMap ground;

    GroundReader(FloorPlan plan, FloorSnapshot floor) {
        this.plan = plan;
        this.floor = floor;
        this.seen = seen(plan, floor);
        this.ground =
                marks("changed", floor.changed(), plan.palette().cells(), (cell, code) -> code != plan.groundAt(cell));
    }

    Changes changes(boolean canMeetGoal) {
        Require.that(
                canMeetGoal || !floor.goalMet(),
                "goalMet",
                "must be false on the last floor, and on one with stairs down");
        CellSet emptied = emptied();
        CellMap remembered =
                marks("remembered", floor.remembered(), plan.palette().cells(), (cell, code) -> {
                    Require.that(seen.contains(cell), "", "has never been seen");
                    return code != groundAt(cell);
                });
        CellMap placed = marks("placed", floor.placed(), plan.palette().items(), (cell, code) -> {
            openCell(Cell.x(cell), Cell.y(cell));
            Require.that(!hasItem(cell, emptied), "", "is where the level's item still lies");
            return true;
        });
        ground.entries()
                .forEach((cell, code) -> Require.that(
                        !plan.palette().isSolid(code) || !hasItem(cell, emptied),
                        "changed",
                        "buries the item at " + Cell.position(cell)));
        int leftBy =
                Paths.within("leftBy", () -> floor.leftBy().map(this::stairs).getOrElse(Cell.NOWHERE));
        return new Changes(
                ground, remembered, emptied, placed, leftBy, plan.toExplore().countOutside(seen), floor.goalMet());
    }

    private boolean hasItem(int cell, CellSet emptied) {
        return plan.itemAt(cell) != Palette.NO_ITEM && !emptied.contains(cell);
    }

    /** Leaves out those that say nothing new, so that equal positions give equal states. */
    private CellMap marks(
            String path,
            Seq<FloorSnapshot.Mark> marks,
            SortedMap<String, Palette.Entry> kinds,
            BiPredicate<Integer, Character> matters) {
        CellSet.Editor given = CellSet.EMPTY.edit();
        CellMap[] read = {CellMap.EMPTY};
        Paths.each(path, marks, mark -> {
            int cell = cell(mark.x(), mark.y());
            Require.that(!given.contains(cell), "", "is given twice");
            given.add(cell);
            char code = kind(mark.kind(), kinds).code();
            read[0] = matters.test(cell, code) ? read[0].with(cell, code) : read[0];
        });
        return read[0];
    }

    static <K> K kind(String name, SortedMap<String, K> kinds) {
        Require.that(name != null, "kind", "must not be null");
        return kinds.get(name)
                .getOrElseThrow(() -> new InvalidValueException(
                        "kind",
                        Text.quote(name) + " is not one of " + kinds.keySet().mkString(", ")));
    }

    private int stairs(Position at) {
        Require.that(at != null, "", "must not be null");
        int cell = openCell(at.x(), at.y());
        Require.that(groundAt(cell) == Glyphs.UP || groundAt(cell) == Glyphs.DOWN, "", "is not on stairs");
        return cell;
    }

    private static CellSet seen(FloorPlan plan, FloorSnapshot floor) {
        CellSet.Editor seen = CellSet.EMPTY.edit();
        Paths.each(
                "seen",
                floor.seen(),
                run -> seen.addRun(
                        Require.range("y", run.y(), -1, plan.height()),
                        Require.range("fromX", run.fromX(), -1, plan.width()),
                        Require.range("toX", run.toX(), run.fromX(), plan.width())));
        return seen.freeze();
    }

    private CellSet emptied() {
        CellSet.Editor emptied = CellSet.EMPTY.edit();
        Paths.each("pickedUp", floor.pickedUp(), at -> {
            int cell = cell(at.x(), at.y());
            Require.that(plan.itemAt(cell) != Palette.NO_ITEM, "", "is not where the level has an item");
            Require.that(!emptied.contains(cell), "", "is given twice");
            emptied.add(cell);
        });
        return emptied.freeze();
    }

    char groundAt(int cell) {
        return ground.get(cell) == CellMap.NONE ? plan.groundAt(cell) : ground.get(cell);
    }

    private int cell(int x, int y) {
        return Cell.of(Require.range("x", x, 0, plan.width() - 1), Require.range("y", y, 0, plan.height() - 1));
    }

    int openCell(int x, int y) {
        int cell = cell(x, y);
        Palette.Entry kind = plan.palette().get(groundAt(cell));
        if (kind.solid()) {
            throw new InvalidValueException("", "is in the " + kind.name() + " at " + Cell.position(cell));
        }
        return cell;
    }
}
