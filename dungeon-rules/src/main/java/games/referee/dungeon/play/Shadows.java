package games.referee.dungeon.play;

import games.referee.core.grid.Direction;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.Flood;
import games.referee.dungeon.levels.FloorPlan;

/**
 * Line sight within a square round an eye, by symmetric shadowcasting. Each quarter is swept outward a row at a time, as
 * wedges that opaque cells narrow and split. A clear cell is lit when its centre is in a wedge, so the line between two
 * centres decides for both ends. An opaque cell is lit when any of it is, so a room's walls show whole.
 */
final class Shadows {
    private final int radius;
    private final int eyeX;
    private final int eyeY;
    private final FloorPlan plan;
    private final Changes changes;
    private final boolean[] lit;

    /** The side of a wedge, as so many cells across for so many outward. */
    private record Slope(int across, int out) {}

    Shadows(int radius, int eye, FloorPlan plan, Changes changes) {
        this.radius = radius;
        this.eyeX = Cell.x(eye);
        this.eyeY = Cell.y(eye);
        this.plan = plan;
        this.changes = changes;
        this.lit = new boolean[(2 * radius + 1) * (2 * radius + 1)];
        lit[indexOf(eyeX, eyeY)] = true;
        for (Direction quarter : Flood.DIRECTIONS) {
            sweep(quarter, 1, new Slope(-1, 1), new Slope(1, 1));
        }
    }

    private void sweep(Direction quarter, int depth, Slope low, Slope high) {
        if (depth > radius) {
            return;
        }
        int first = Math.floorDiv(2 * depth * low.across + low.out, 2 * low.out);
        int last = -Math.floorDiv(high.out - 2 * depth * high.across, 2 * high.out);
        Slope start = low;
        boolean isInGap = false;
        for (int across = first; across <= last; across++) {
            int x = eyeX + quarter.dx() * depth + quarter.dy() * across;
            int y = eyeY + quarter.dy() * depth + quarter.dx() * across;
            boolean isOpaque = !plan.has(x, y)
                    || plan.palette().get(changes.groundAt(plan, Cell.of(x, y))).opaque();
            if (isOpaque || (across * low.out >= depth * low.across && across * high.out <= depth * high.across)) {
                lit[indexOf(x, y)] = true;
            }
            if (isOpaque && isInGap) {
                sweep(quarter, depth + 1, start, new Slope(2 * across - 1, 2 * depth));
            } else if (!isOpaque && !isInGap && across > first) {
                start = new Slope(2 * across - 1, 2 * depth);
            }
            isInGap = !isOpaque;
        }
        if (isInGap) {
            sweep(quarter, depth + 1, start, high);
        }
    }

    private int indexOf(int x, int y) {
        return (y - eyeY + radius) * (2 * radius + 1) + x - eyeX + radius;
    }

    boolean isLit(int x, int y) {
        return lit[indexOf(x, y)];
    }

    void forEachRun(boolean isLit, int y, int fromX, int toX, CellSet.RunConsumer action) {
        int start = fromX;
        for (int x = fromX; x <= toX + 1; x++) {
            if (x > toX || isLit(x, y) != isLit) {
                if (start < x) {
                    action.accept(y, start, x - 1);
                }
                start = x + 1;
            }
        }
    }
}
