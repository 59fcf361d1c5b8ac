package games.referee.dungeon;

import games.referee.core.level.LevelProblem;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Warnings about a sound level on which the game cannot be won, which its author is unlikely to have meant. */
final class DeadEnds {
    private DeadEnds() {}

    static Seq<LevelProblem> on(Dungeon dungeon, int floor, LevelScan scan) {
        FloorPlan plan = dungeon.plan(floor);
        int entrance = floor == 0 ? plan.start() : plan.arrivalBy(StairsKind.DOWN);
        Flood reachable = new Flood(entrance, plan::isOpen);
        boolean reachesStairs = false;
        // Only a dungeon with no exit needs the whole flood, to find enemies that are walled off.
        while (!(reachesStairs && dungeon.hasExit()) && reachable.advance()) {
            reachesStairs |= reachable.firstOnRim(cell -> plan.glyphAt(cell) == Glyphs.DOWN) != Cell.NOWHERE;
        }
        Vector<LevelProblem> warnings = Vector.empty();
        if (plan.firstDown() != Cell.NOWHERE && !reachesStairs) {
            warnings = warnings.append(scan.at(plan.firstDown(), "These stairs are walled off from the way in."));
        }
        if (dungeon.hasExit()) {
            return warnings;
        }
        if (dungeon.enemyCount() == 0 && dungeon.isLast(floor)) {
            return warnings.append(scan.at(entrance, "With no '>' here and no enemy to kill, nothing wins the game."));
        }
        return warnings.appendAll(Vector.ofAll(plan.enemyCells())
                .find(cell -> !reachable.hasReached(cell))
                .map(cell -> scan.at(cell, "This enemy is walled off, and the game is won only by killing them all.")));
    }
}
