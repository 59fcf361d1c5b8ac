package games.referee.dungeon.bots;

import games.referee.core.grid.Direction;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Flood;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The cells that a bot means to walk through on a floor.
 *
 * @param explores whether it is only worth following while its goal borders on the unknown
 * @param detours how often it has been laid anew to go round an enemy
 */
record Route(int floor, List<Integer> cells, int goal, boolean explores, int detours) {
    static final Route NONE = new Route(0, List.empty(), Cell.NOWHERE, false, 0);

    /** The shortest route to the nearest goal other than the start. */
    static Option<Route> search(int floor, int start, IntPredicate isOpen, IntPredicate isGoal, int mostSteps) {
        Flood flood = new Flood(start, isOpen);
        List<int[]> rims = List.empty();
        for (int steps = 0; steps < mostSteps && flood.advance(); steps++) {
            int goal = flood.firstOnRim(isGoal);
            if (goal != Cell.NOWHERE) {
                return Option.some(new Route(floor, rims.foldLeft(List.of(goal), Route::stepBack), goal, false, 0));
            }
            rims = rims.prepend(flood.rim());
        }
        return Option.none();
    }

    private static List<Integer> stepBack(List<Integer> cells, int[] rim) {
        return cells.prepend(Flood.DIRECTIONS
                .map(direction -> Cell.step(cells.head(), direction))
                .find(cell -> Arrays.binarySearch(rim, cell) >= 0)
                .get());
    }

    Route exploring(boolean explores) {
        return new Route(floor, cells, goal, explores, detours);
    }

    Route detouredBy(Route other) {
        return new Route(floor, other.cells, goal, explores, detours + 1);
    }

    /** What is left of it for someone at the cell. */
    Route from(int cell) {
        return !cells.isEmpty() && cells.head() == cell
                ? new Route(floor, cells.tail(), goal, explores, detours)
                : this;
    }

    boolean isOneStep() {
        return !cells.isEmpty() && cells.tail().isEmpty();
    }

    /** None if it has ended, or does not begin next to the cell. */
    Option<Direction> firstStepFrom(int cell) {
        return cells.headOption().flatMap(next -> Flood.DIRECTIONS.find(way -> Cell.step(cell, way) == next));
    }
}
