package games.referee.tank;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The cells that a tank can get to from some starts: side to side, through empty and destructible cells. */
final class Region {
    private static final Seq<Direction> SIDES = Vector.of(Direction.values());

    private final Grid grid;
    private final boolean[] inside;

    Region(Grid grid, Iterable<Position> starts) {
        this.grid = grid;
        this.inside = new boolean[grid.area()];
        for (Position start : starts) {
            spread(start, unused -> {});
        }
    }

    boolean contains(Position cell) {
        return inside[grid.indexOf(cell)];
    }

    /**
     * Takes in a cell, whatever its glyph, and all that can be reached from it.
     *
     * @param seen is told once of each cell taken in, and of each impassable cell every time that it is met
     */
    void spread(Position start, Consumer<Position> seen) {
        List<Position> open = new ArrayList<>();
        takeIn(start, open);
        while (!open.isEmpty()) {
            Position cell = open.remove(open.size() - 1);
            seen.accept(cell);
            for (int i = 0; i < SIDES.size(); i++) {
                Position next = cell.step(SIDES.get(i));
                if (Grid.isPassable(grid.at(next))) {
                    takeIn(next, open);
                } else if (grid.at(next) != Grid.OUTSIDE) {
                    seen.accept(next);
                }
            }
        }
    }

    private void takeIn(Position cell, List<Position> open) {
        if (!contains(cell)) {
            inside[grid.indexOf(cell)] = true;
            open.add(cell);
        }
    }
}
