package games.referee.dungeon;

/** The player's sight: a disc, with its edge included, which walls do not block. */
final class Vision {
    private final int radius;

    /** How far the disc reaches to each side, by distance from its middle row. */
    private final int[] halfWidths;

    Vision(int radius) {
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

    int radius() {
        return radius;
    }

    boolean sees(int player, int cell) {
        return cell != Cell.NOWHERE && Cell.within(radius, player, cell);
    }

    /** Gives the rows of the disc from the top, as far as they lie on the map or the ring round it. */
    void forEachRun(FloorPlan plan, int player, CellSet.RunConsumer action) {
        int x = Cell.x(player);
        int y = Cell.y(player);
        int bottom = Math.min(plan.height(), y + radius);
        for (int row = Math.max(-1, y - radius); row <= bottom; row++) {
            int reach = halfWidths[Math.abs(row - y)];
            action.accept(row, Math.max(-1, x - reach), Math.min(plan.width(), x + reach));
        }
    }

    CellSet reveal(CellSet seen, FloorPlan plan, int player) {
        CellSet.Editor editor = seen.edit();
        forEachRun(plan, player, editor::addRun);
        return editor.freeze();
    }
}
