package games.referee.tank;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** The tests' own geometry, which shares nothing with that of the rules. */
record Box(int id, int left, int top, int right, int bottom) {
    static Box round(int id, int x, int y, int size) {
        return new Box(id, x - size / 2, y - size / 2, x + size / 2, y + size / 2);
    }

    boolean overlaps(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    boolean touches(Box other) {
        return new Box(id, left - 1, top - 1, right + 1, bottom + 1).overlaps(other) && !overlaps(other);
    }

    Box spanning(Box other) {
        return new Box(
                id,
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    static Seq<Box> tanks(TankView view, TankConfig config) {
        return view.players()
                .filter(PlayerTank::isAlive)
                .map(tank -> Box.round(tank.id(), tank.x(), tank.y(), config.tankSize()))
                .appendAll(view.enemies().map(tank -> Box.round(tank.id(), tank.x(), tank.y(), config.tankSize())));
    }

    static Seq<Box> cells(TankView view, TankConfig config, String glyphs) {
        int size = config.cellSize();
        List<Box> boxes = new ArrayList<>();
        view.grid().forEachWithIndex((row, y) -> {
            for (int x = 0; x < row.length(); x++) {
                if (glyphs.indexOf(row.charAt(x)) >= 0) {
                    boxes.add(new Box(0, x * size, y * size, (x + 1) * size, (y + 1) * size));
                }
            }
        });
        return Vector.ofAll(boxes);
    }
}
