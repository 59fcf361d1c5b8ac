package games.referee.dungeon.levels;

import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.LevelSketch;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * The bare rooms and corridors of a generated floor. The map is cut into plots, each with one room. Corridors join the
 * rooms of neighbouring plots and bend on the line between them, so none crosses another or enters a third room.
 */
public final class Rooms {
    public static final int PLOT_WIDTH = 13;
    public static final int PLOT_HEIGHT = 6;

    /** The floor within a room's walls, at least 4 by 3. */
    record Room(int left, int top, int width, int height) {
        Position centre() {
            return new Position(left + width / 2, top + height / 2);
        }

        Seq<Position> cells() {
            return Vector.tabulate(width * height, i -> new Position(left + i % width, top + i / width));
        }
    }

    /** Two neighbouring plots, the first to the left of the second or above it. */
    private record Link(int first, int second) {}

    final LevelSketch sketch;
    final Room entrance;

    /** The last room to be joined. It has one door and leads nowhere else, so locking it cuts off no other. */
    final Room exit;

    final Vector<Room> all;

    private final Step<?> step;
    private final int columns;
    private final int plotWidth;
    private final int plotHeight;

    Rooms(int width, int height, char exitDoor, Step<?> step) {
        this.step = step;
        this.sketch = DungeonLevel.sketch(width, height).fill(0, 0, width, height, Glyphs.WALL);
        this.columns = width / PLOT_WIDTH;
        int rows = height / PLOT_HEIGHT;
        this.plotWidth = width / columns;
        this.plotHeight = height / rows;
        this.all = Vector.range(0, columns * rows).map(this::dig);
        Vector<Link> unused = Vector.range(0, all.size())
                .flatMap(plot -> Vector.of(new Link(plot, plot + 1), new Link(plot, plot + columns))
                        .filter(link -> link.second < all.size()
                                && (link.second == plot + columns || link.second % columns != 0)));
        boolean[] joined = new boolean[all.size()];
        int last = step.die(all.size()) - 1;
        joined[last] = true;
        this.entrance = all.get(last);
        for (int left = all.size() - 1; left > 0; left--) {
            Link link = step.pick(unused.filter(each -> joined[each.first] != joined[each.second]));
            last = joined[link.first] ? link.second : link.first;
            joined[last] = true;
            unused = unused.remove(link);
            join(link, left == 1 ? last : -1, exitDoor);
        }
        this.exit = all.get(last);
        // A few loops give a way round a fight.
        for (Link link : unused) {
            if (link.first != last && link.second != last && step.chance(1, 3)) {
                join(link, -1, exitDoor);
            }
        }
    }

    /** The plot's last row and column are left for the corridors' bends. */
    private Room dig(int plot) {
        int width = 3 + step.die(plotWidth - 6);
        int height = 2 + step.die(plotHeight - 5);
        int left = plot % columns * plotWidth + step.die(plotWidth - 2 - width);
        int top = plot / columns * plotHeight + step.die(plotHeight - 2 - height);
        sketch.fill(left, top, width, height, Glyphs.FLOOR);
        return new Room(left, top, width, height);
    }

    private void join(Link link, int exitPlot, char exitDoor) {
        Room a = all.get(link.first);
        Room b = all.get(link.second);
        boolean isAcross = link.second != link.first + columns;
        Position from =
                isAcross ? new Position(a.left + a.width, anyRow(a)) : new Position(anyColumn(a), a.top + a.height);
        Position to = isAcross ? new Position(b.left - 1, anyRow(b)) : new Position(anyColumn(b), b.top - 1);
        int line = isAcross ? link.second % columns * plotWidth - 1 : link.second / columns * plotHeight - 1;
        Position firstBend = isAcross ? new Position(line, from.y()) : new Position(from.x(), line);
        Position secondBend = isAcross ? new Position(line, to.y()) : new Position(to.x(), line);
        digBetween(from, firstBend);
        digBetween(firstBend, secondBend);
        digBetween(secondBend, to);
        sketch.put(from.x(), from.y(), link.first == exitPlot ? exitDoor : anyDoorway());
        sketch.put(to.x(), to.y(), link.second == exitPlot ? exitDoor : anyDoorway());
    }

    private int anyRow(Room room) {
        return room.top + step.die(room.height) - 1;
    }

    private int anyColumn(Room room) {
        return room.left + step.die(room.width) - 1;
    }

    private char anyDoorway() {
        return step.chance(1, 3) ? Glyphs.DOOR : Glyphs.FLOOR;
    }

    private void digBetween(Position a, Position b) {
        sketch.fill(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1,
                Glyphs.FLOOR);
    }
}
