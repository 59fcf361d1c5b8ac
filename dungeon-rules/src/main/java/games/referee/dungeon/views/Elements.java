package games.referee.dungeon.views;

import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.StairsKind;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.FloorState;
import games.referee.dungeon.play.PlayerState;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Makes the public elements from the packed state. */
public final class Elements {
    private Elements() {}

    /** All that is on the player's floor, seen or not, with the rules' own ids. The player may be nowhere. */
    public static Seq<LevelElement> all(Rulebook rulebook, World world) {
        FloorPlan plan = rulebook.plans().get(world.floor());
        Enemies enemies = world.here().enemies();
        return plan.cellsWith(glyph -> glyph != Glyphs.FLOOR)
                .flatMap(cell -> fixture(plan, cell).orElse(item(plan, world.here(), cell)))
                .appendAll(Vector.tabulate(
                        enemies.size(),
                        slot -> enemy(rulebook, enemies, slot, enemies.get(slot).id())))
                .appendAll(Option.when(world.playerCell() != Cell.NOWHERE, () -> player(rulebook, world)));
    }

    /** With the player's ids, and in their order. */
    public static Seq<LevelElement.Enemy> enemiesInSight(Rulebook rulebook, World world) {
        Enemies enemies = world.here().enemies();
        List<LevelElement.Enemy> found = List.empty();
        for (int slot = 0; slot < enemies.size(); slot++) {
            if (rulebook.sight().sees(world.playerCell(), enemies.cellOf(slot))) {
                found = found.prepend(
                        enemy(rulebook, enemies, slot, enemies.get(slot).seenAs()));
            }
        }
        return found.sortBy(LevelElement.Enemy::id);
    }

    public static Seq<LevelElement.Item> itemsInSight(Rulebook rulebook, World world) {
        FloorPlan plan = rulebook.plans().get(world.floor());
        ArrayList<LevelElement.Item> found = new ArrayList<>();
        rulebook.sight().forEachRun(plan, world.playerCell(), (y, fromX, toX) -> {
            for (int x = fromX; x <= toX; x++) {
                item(plan, world.here(), Cell.of(x, y)).peek(found::add);
            }
        });
        return List.ofAll(found);
    }

    /** The wall or the stairs in a cell. */
    public static Option<LevelElement> fixture(FloorPlan plan, int cell) {
        return switch (plan.glyphAt(cell)) {
            case Glyphs.WALL -> Option.some(new LevelElement.Wall(Cell.x(cell), Cell.y(cell)));
            case Glyphs.UP -> Option.some(new LevelElement.Stairs(StairsKind.UP, Cell.x(cell), Cell.y(cell)));
            case Glyphs.DOWN -> Option.some(new LevelElement.Stairs(StairsKind.DOWN, Cell.x(cell), Cell.y(cell)));
            default -> Option.none();
        };
    }

    private static Option<LevelElement.Item> item(FloorPlan plan, FloorState floor, int cell) {
        Option<ItemKind> kind = Glyphs.item(plan.glyphAt(cell));
        return kind.isEmpty() || floor.emptied().contains(cell)
                ? Option.none()
                : Option.some(new LevelElement.Item(kind.get(), Cell.x(cell), Cell.y(cell)));
    }

    static LevelElement.Enemy enemy(Rulebook rulebook, Enemies enemies, int slot, int id) {
        EnemyState enemy = enemies.get(slot);
        EnemyKind kind = rulebook.kind(enemy.glyph());
        String name = rulebook.kindName(enemy.glyph());
        String title = Character.toUpperCase(name.charAt(0)) + spoken(name).substring(1);
        int x = Cell.x(enemies.cellOf(slot));
        int y = Cell.y(enemies.cellOf(slot));
        return new LevelElement.Enemy(
                id,
                name,
                title,
                x,
                y,
                enemy.hp(),
                kind.hp(),
                kind.attack(),
                kind.defence(),
                kind.glyph(),
                kind.colour());
    }

    public static LevelElement.Player player(Rulebook rulebook, World world) {
        PlayerState player = world.player();
        int cell = world.playerCell();
        int maxHp = rulebook.config().player().hp();
        return new LevelElement.Player(
                Cell.x(cell), Cell.y(cell), player.hp(), maxHp, player.gold(), player.attack(), player.defence());
    }

    /** A kind's name as in a sentence: {@code cave troll}. */
    public static String spoken(String kind) {
        return kind.replace('-', ' ');
    }
}
