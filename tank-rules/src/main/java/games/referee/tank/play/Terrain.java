package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.Background;
import games.referee.tank.WornBlock;
import games.referee.tank.levels.Cells;
import games.referee.tank.levels.Grid;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;

/**
 * The field, in units. It is immutable, and states share it until a cell changes.
 *
 * @param worn the hits left in each block that has been hit and still stands
 * @param reach what player one can reach, which no wear changes
 */
public record Terrain(
        Background background, Grid grid, int cellSize, SortedMap<Position, Integer> worn, Reach reach, Cells cells) {
    public static Terrain of(Background background, Grid grid, Rulebook rulebook, Seq<WornBlock> worn, Position home) {
        return new Terrain(
                background,
                grid,
                rulebook.config().cellSize(),
                worn.toSortedMap(block -> new Position(block.column(), block.row()), WornBlock::hitsLeft),
                new Reach(grid, home),
                rulebook.cells());
    }

    /** The middle of a column or a row. */
    public int centreOf(int line) {
        return line * cellSize + cellSize / 2;
    }

    public Position cellAt(int x, int y) {
        return new Position(x / cellSize, y / cellSize);
    }

    /** The terrain with a block worn down to so many hits, or gone at 0. */
    Terrain withHitsLeft(Position block, int hits) {
        return hits > 0
                ? new Terrain(background, grid, cellSize, worn.put(block, hits), reach, cells)
                : with(block, Grid.EMPTY);
    }

    /** The terrain with a fresh cell of another kind. */
    Terrain with(Position cell, char glyph) {
        Grid changed = grid.with(cell, glyph);
        boolean keepsWays = Grid.isPassable(glyph) == Grid.isPassable(grid.at(cell));
        return new Terrain(
                background, changed, cellSize, worn.remove(cell), keepsWays ? reach : reach.over(changed), cells);
    }

    String kindAt(Position cell) {
        return cells.nameOf(grid.at(cell));
    }

    /** The cell that a shell which has come to a stop is against. Of two, it is the first in reading order. */
    public Position cellStruck(ShellState shell, int size) {
        Position first = cellAhead(shell, size, true);
        return Grid.stopsShells(grid.at(first)) ? first : cellAhead(shell, size, false);
    }

    public Seq<WornBlock> wornBlocks() {
        return worn.iterator()
                .map(block -> new WornBlock(block._1().x(), block._1().y(), block._2()))
                .toVector();
    }

    /** How far a tank or a shell of this size can go, up to {@code limit}, until it is flush with a cell that stops it or the edge. */
    public int clearance(Body body, int size, Direction direction, int limit) {
        int sign = direction.dx() + direction.dy();
        int front = (direction.isHorizontal() ? body.x : body.y) + sign * (size / 2);
        int across = direction.isHorizontal() ? body.y : body.x;
        // The first column or row that lies wholly ahead.
        int line = sign > 0 ? (front + cellSize - 1) / cellSize : front / cellSize - 1;
        int gap = sign > 0 ? line * cellSize - front : front - (line + 1) * cellSize;
        for (; gap < limit; gap += cellSize, line += sign) {
            if (stops(body, direction, line, (across - size / 2) / cellSize)
                    || stops(body, direction, line, (across + size / 2 - 1) / cellSize)) {
                return gap;
            }
        }
        return limit;
    }

    private boolean stops(Body body, Direction direction, int line, int lane) {
        char glyph = direction.isHorizontal() ? grid.at(line, lane) : grid.at(lane, line);
        return body instanceof ShellState ? Grid.stopsShells(glyph) : Grid.stopsTanks(glyph);
    }

    /**
     * The cell just ahead of one of a body's two front corners. It may be outside the field.
     *
     * @param first whether it is the corner that comes first in reading order
     */
    Position cellAhead(Body body, int size, boolean first) {
        Direction direction = body.facing;
        int forward = direction.dx() + direction.dy() > 0 ? size / 2 : -size / 2 - 1;
        int aside = first ? -size / 2 : size / 2 - 1;
        return new Position(
                Math.floorDiv(body.x + (direction.isHorizontal() ? forward : aside), cellSize),
                Math.floorDiv(body.y + (direction.isHorizontal() ? aside : forward), cellSize));
    }
}
