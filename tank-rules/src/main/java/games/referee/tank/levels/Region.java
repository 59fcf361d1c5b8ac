package games.referee.tank.levels;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The cells that a tank can get to from some starts: side to side, through empty and destructible cells. */
public final class Region {
    private final Grid grid;
    private final boolean[] inside;

    public Region(Grid grid, Iterable<Position> starts) {
        this.grid = grid;
        this.inside = new boolean[grid.area()];
        for (Position start : starts) {
            spread(start, unused -> {});
        }
    }

    public boolean contains(Position cell) {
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
            for (Direction side : Grid.DIRECTIONS) {
                Position next = cell.step(side);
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
