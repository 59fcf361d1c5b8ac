package games.referee.harness.terminal;

import static org.jline.utils.AttributedStyle.DEFAULT;

import games.referee.core.Text;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.Terrain;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** A scrolling window on the map. What is in sight is lit, remembered walls are dark, and the rest is blank. */
final class DungeonMap {
    private static final AttributedStyle REMEMBERED = DEFAULT.foreground(AttributedStyle.BRIGHT);
    private static final AttributedString LIT_FLOOR = new AttributedString(".", DEFAULT.faint());
    private static final AttributedString FOG = new AttributedString(" ");

    private int left;
    private int top;

    Seq<AttributedString> rows(DungeonView view, DungeonLevel level, int width, int height) {
        int margin = view.sightRadius() + 1;
        left = Camera.follow(left, view.player().x(), Math.max(margin, width / 4), width, level.width());
        top = Camera.follow(top, view.player().y(), Math.max(margin, height / 4), height, level.height());
        AttributedString[][] cells = new AttributedString[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean isLit = view.inSight(left + x, top + y) && view.terrainAt(left + x, top + y) == Terrain.FLOOR;
                cells[y][x] = isLit ? LIT_FLOOR : FOG;
            }
        }
        for (LevelElement element : view.elements(left, top, width, height)) {
            AttributedString glyph = glyph(element);
            cells[element.y() - top][element.x() - left] =
                    view.inSight(element.x(), element.y()) || !(element instanceof LevelElement.Wall)
                            ? glyph
                            : new AttributedString(glyph.toString(), REMEMBERED);
        }
        return Vector.of(cells).map(row -> AttributedString.join(AttributedString.EMPTY, row));
    }

    /** A glyph in its colour. One that is not a single column wide would shift its row, so it shows as a '?'. */
    static AttributedString glyph(LevelElement element) {
        boolean fits = new AttributedString(Text.printable(element.glyph())).columnLength() == 1;
        return new AttributedString(fits ? element.glyph() : "?", styleOf(element));
    }

    private static AttributedStyle styleOf(LevelElement element) {
        return switch (element.colour()) {
            case GREY -> DEFAULT.foreground(AttributedStyle.WHITE);
            // The terminal's own text colour, which shows on a light theme too.
            case WHITE -> DEFAULT.bold();
            case RED -> DEFAULT.bold().foreground(AttributedStyle.RED);
            case GREEN -> DEFAULT.bold().foreground(AttributedStyle.GREEN);
            case YELLOW -> DEFAULT.bold().foreground(AttributedStyle.YELLOW);
            case BLUE -> DEFAULT.bold().foreground(AttributedStyle.BLUE + AttributedStyle.BRIGHT);
            case MAGENTA -> DEFAULT.bold().foreground(AttributedStyle.MAGENTA);
            case CYAN -> DEFAULT.bold().foreground(AttributedStyle.CYAN);
        };
    }
}
