package games.referee.dungeon.text;

import games.referee.core.Text;
import games.referee.dungeon.CombatDice;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.Terrain;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.views.Elements;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;

/** A view as plain text. */
public final class Board {
    private static final int WIDTH = 79;
    private static final int HEIGHT = 41;

    private Board() {}

    /** The status line, and the known map within a window round the player. Floor in sight is dotted. */
    public static String draw(DungeonView view) {
        int left = Math.max(0, view.player().x() - WIDTH + 20);
        int top = Math.max(0, view.player().y() - HEIGHT / 2);
        char[][] rows = new char[HEIGHT][WIDTH];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                boolean isLit = view.inSight(left + x, top + y) && view.terrainAt(left + x, top + y) == Terrain.FLOOR;
                rows[y][x] = isLit ? Glyphs.FLOOR : ' ';
            }
        }
        for (LevelElement element : view.elements(left, top, WIDTH, HEIGHT)) {
            rows[element.y() - top][element.x() - left] = element.glyph().charAt(0);
        }
        return Vector.of(rows)
                .map(row -> new String(row).stripTrailing())
                .dropWhile(String::isEmpty)
                .dropRightWhile(String::isEmpty)
                .prepend(stats(view))
                .mkString("\n");
    }

    public static String stats(DungeonView view) {
        LevelElement.Player player = view.player();
        CombatDice dice = view.dice().get("player").get();
        return "Floor " + view.floor() + "  Turn " + view.turn() + "  HP " + player.hp() + "/" + player.maxHp()
                + "  Attack " + dice.attack() + "  Defence " + dice.defence() + "  Gold " + player.gold()
                + (view.keys() > 0 ? "  Keys " + view.keys() : "");
    }

    public static String look(DungeonView view) {
        SortedMap<String, CombatDice> dice = view.dice();
        Seq<LevelElement> inSight = inSight(view);
        Seq<String> lines = view.enemies()
                .map(enemy ->
                        line(view, enemy, Elements.spoken(enemy.kind())) + ": HP " + enemy.hp() + "/" + enemy.maxHp()
                                + ", attack " + dice.get(enemy.kind()).get().attack() + ", defence "
                                + dice.get(enemy.kind()).get().defence())
                .appendAll(view.items().map(item -> line(view, item, Text.nameOf(item.kind()))))
                .appendAll(view.customItems().map(item -> line(view, item, Elements.spoken(item.kind()))))
                .appendAll(Elements.only(LevelElement.Feature.class, inSight)
                        .map(feature -> line(view, feature, Elements.spoken(feature.kind()))))
                .appendAll(Elements.only(LevelElement.Stairs.class, inSight)
                        .map(stairs -> line(view, stairs, "stairs " + Text.nameOf(stairs.kind()))));
        return lines.isEmpty() ? "Nothing is in sight." : lines.mkString("\n");
    }

    /** By a window, as {@code view.stairs()} goes over all that has been explored. */
    private static Seq<LevelElement> inSight(DungeonView view) {
        int radius = view.sightRadius();
        return view.elements(view.player().x() - radius, view.player().y() - radius, 2 * radius + 1, 2 * radius + 1)
                .filter(element -> view.inSight(element.x(), element.y()));
    }

    private static String line(DungeonView view, LevelElement element, String name) {
        int dx = element.x() - view.player().x();
        int dy = element.y() - view.player().y();
        Seq<String> way = List.of(
                        Math.abs(dx) + (dx < 0 ? " left" : " right"), Math.abs(dy) + (dy < 0 ? " up" : " down"))
                .filter(part -> !part.startsWith("0"));
        return element.glyph() + " " + name + ", " + (way.isEmpty() ? "here" : way.mkString(" and "));
    }
}
