package games.referee.dungeon.play;

import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The cells that are in sight from one cell: the disc round it, less any shadows. */
public final class Field {
    private final Disc disc;
    private final int eye;
    private final FloorPlan plan;
    private final @Nullable Shadows shadows;

    Field(Disc disc, int eye, FloorPlan plan, @Nullable Shadows shadows) {
        this.disc = disc;
        this.eye = eye;
        this.plan = plan;
        this.shadows = shadows;
    }

    public boolean sees(int cell) {
        return cell != Cell.NOWHERE && Cell.within(disc.radius, eye, cell) && !hides(Cell.x(cell), Cell.y(cell));
    }

    /** Whether a cell of the disc is in shadow. */
    public boolean hides(int x, int y) {
        return shadows != null && !shadows.isLit(x, y);
    }

    /** Gives the runs in sight in reading order, as far as they lie on the map or the ring round it. */
    public void forEachRun(CellSet.RunConsumer action) {
        int x = Cell.x(eye);
        int y = Cell.y(eye);
        int bottom = Math.min(plan.height(), y + disc.radius);
        for (int row = Math.max(-1, y - disc.radius); row <= bottom; row++) {
            int reach = disc.halfWidths[Math.abs(row - y)];
            int fromX = Math.max(-1, x - reach);
            int toX = Math.min(plan.width(), x + reach);
            if (shadows == null) {
                action.accept(row, fromX, toX);
            } else {
                shadows.forEachRun(true, row, fromX, toX, action);
            }
        }
    }

    /** Gives the runs of the disc that are in shadow, in reading order. They go on past the map, and so do not tell its size. */
    public void forEachShadow(CellSet.RunConsumer action) {
        for (int dy = -disc.radius; shadows != null && dy <= disc.radius; dy++) {
            int reach = disc.halfWidths[Math.abs(dy)];
            shadows.forEachRun(false, Cell.y(eye) + dy, Cell.x(eye) - reach, Cell.x(eye) + reach, action);
        }
    }

    public void forEach(IntConsumer action) {
        forEachRun((y, fromX, toX) -> {
            for (int x = fromX; x <= toX; x++) {
                action.accept(Cell.of(x, y));
            }
        });
    }
}
