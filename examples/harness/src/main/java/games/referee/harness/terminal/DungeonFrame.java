package games.referee.harness.terminal;

import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonView;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Shares a window of any size out: the status line, the map with its sidebar, the log, and a line of hints. */
final class DungeonFrame {
    private static final int LEAST_LOG_ROWS = 4;
    private static final int NARROWEST_WITH_SIDEBAR = 72;

    private final DungeonMap map = new DungeonMap();

    /** All the rows but the last, which is left for {@link #withFooter}. */
    Seq<AttributedString> rows(DungeonView view, DungeonLevel level, CombatLog log, int width, int height) {
        int shared = Math.max(1, height - 2);
        int usualLogRows = Math.min(Math.max(LEAST_LOG_ROWS, shared / 5), shared / 3);
        int mapRows = Math.min(level.height(), shared - usualLogRows);
        int rule = shared - mapRows > usualLogRows ? 1 : 0;
        int sidebar = width >= NARROWEST_WITH_SIDEBAR ? DungeonPanels.SIDEBAR_WIDTH : 0;
        int mapColumns = Math.min(level.width(), width - sidebar);
        Seq<AttributedString> middle = map.rows(view, level, mapColumns, mapRows);
        if (sidebar > 0) {
            middle = middle.zipWith(
                    DungeonPanels.inSight(view).padTo(mapRows, AttributedString.EMPTY),
                    (row, beside) -> AttributedString.join(new AttributedString("  "), row, beside));
        }
        return Vector.of(DungeonPanels.status(view))
                .appendAll(middle.padTo(
                        mapRows + rule, new AttributedString("─".repeat(width), AttributedStyle.DEFAULT.faint())))
                .appendAll(log.rows(width, shared - mapRows - rule));
    }

    /** The rows, with a bar across the last row of the window. */
    static Seq<AttributedString> withFooter(Seq<AttributedString> rows, String footer, int width, int height) {
        AttributedString bar = new AttributedStringBuilder()
                .append(" " + footer + " ".repeat(width), AttributedStyle.INVERSE)
                .toAttributedString();
        return rows.take(height - 1).padTo(height - 1, AttributedString.EMPTY).append(bar);
    }
}
