package games.referee.dungeon.views;

import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.StairsKind;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Palette;
import games.referee.dungeon.play.Changes;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.Field;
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
        FloorPlan plan = world.plan();
        Changes changes = world.here().changes();
        Enemies enemies = world.here().enemies();
        ArrayList<LevelElement> still = new ArrayList<>();
        for (int y = 0; y < plan.height(); y++) {
            for (int x = 0; x < plan.width(); x++) {
                int cell = Cell.of(x, y);
                fixture(plan.palette(), changes.groundAt(plan, cell), cell).peek(still::add);
                item(plan, changes, cell).peek(still::add);
            }
        }
        return Vector.ofAll(still)
                .appendAll(Vector.tabulate(
                        enemies.size(),
                        slot -> enemy(rulebook, enemies, slot, enemies.get(slot).id())))
                .appendAll(Option.when(world.playerCell() != Cell.NOWHERE, () -> player(rulebook, world)));
    }

    /** With the player's ids, and in their order. */
    public static Seq<LevelElement.Enemy> enemiesInSight(Rulebook rulebook, World world, Field field) {
        Enemies enemies = world.here().enemies();
        List<LevelElement.Enemy> found = List.empty();
        for (int slot = 0; slot < enemies.size(); slot++) {
            if (field.sees(enemies.cellOf(slot))) {
                found = found.prepend(
                        enemy(rulebook, enemies, slot, enemies.get(slot).seenAs()));
            }
        }
        return found.sortBy(LevelElement.Enemy::id);
    }

    /** The usual items and the others together. */
    public static Seq<LevelElement> itemsInSight(World world, Field field) {
        FloorPlan plan = world.plan();
        ArrayList<LevelElement> found = new ArrayList<>();
        field.forEach(cell -> item(plan, world.here().changes(), cell).peek(found::add));
        return List.ofAll(found);
    }

    public static <T> Seq<T> only(Class<T> type, Seq<LevelElement> elements) {
        return elements.filter(type::isInstance).map(type::cast);
    }

    /** The wall, stairs or feature that a kind of cell is. */
    public static Option<LevelElement> fixture(Palette palette, char ground, int cell) {
        int x = Cell.x(cell);
        int y = Cell.y(cell);
        return switch (ground) {
            case Glyphs.FLOOR, FloorPlan.EDGE -> Option.none();
            case Glyphs.WALL -> Option.some(new LevelElement.Wall(x, y));
            case Glyphs.UP -> Option.some(new LevelElement.Stairs(StairsKind.UP, x, y));
            case Glyphs.DOWN -> Option.some(new LevelElement.Stairs(StairsKind.DOWN, x, y));
            default -> {
                Palette.Entry kind = palette.get(ground);
                yield Option.some(new LevelElement.Feature(
                        kind.name(), x, y, kind.glyph(), kind.colour(), kind.solid(), kind.hazard()));
            }
        };
    }

    private static Option<LevelElement> item(FloorPlan plan, Changes changes, int cell) {
        char item = changes.itemAt(plan, cell);
        if (item == Palette.NO_ITEM) {
            return Option.none();
        }
        Palette.Entry kind = plan.palette().get(item);
        return Option.some(Glyphs.item(item)
                .<LevelElement>map(usual -> new LevelElement.Item(usual, Cell.x(cell), Cell.y(cell)))
                .getOrElse(() -> new LevelElement.CustomItem(
                        kind.name(), Cell.x(cell), Cell.y(cell), kind.glyph(), kind.colour())));
    }

    private static LevelElement.Enemy enemy(Rulebook rulebook, Enemies enemies, int slot, int id) {
        EnemyState enemy = enemies.get(slot);
        EnemyKind kind = rulebook.breed(enemy.glyph()).kind();
        String name = rulebook.breed(enemy.glyph()).name();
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
                Cell.x(cell),
                Cell.y(cell),
                player.hp(),
                maxHp,
                player.gold(),
                player.attack().nearestDice(),
                player.defence().nearestDice());
    }

    /** A kind's name as in a sentence: {@code cave troll}. */
    public static String spoken(String kind) {
        return kind.replace('-', ' ');
    }
}
