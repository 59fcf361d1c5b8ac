package games.referee.dungeon.play;

import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;

/** The player's sight: a disc, with its edge included, which walls do not block. */
public final class Sight {
    private final int radius;

    /** How far the disc reaches to each side, by distance from its middle row. */
    private final int[] halfWidths;

    Sight(int radius) {
        this.radius = radius;
        this.halfWidths = new int[radius + 1];
        int dx = radius;
        for (int dy = 0; dy <= radius; dy++) {
            while (dx * dx + dy * dy > radius * radius) {
                dx--;
            }
            halfWidths[dy] = dx;
        }
    }

    public boolean sees(int player, int cell) {
        return cell != Cell.NOWHERE && Cell.within(radius, player, cell);
    }

    /** Gives the rows of the disc from the top, as far as they lie on the map or the ring round it. */
    public void forEachRun(FloorPlan plan, int player, CellSet.RunConsumer action) {
        int x = Cell.x(player);
        int y = Cell.y(player);
        int bottom = Math.min(plan.height(), y + radius);
        for (int row = Math.max(-1, y - radius); row <= bottom; row++) {
            int reach = halfWidths[Math.abs(row - y)];
            action.accept(row, Math.max(-1, x - reach), Math.min(plan.width(), x + reach));
        }
    }
}
