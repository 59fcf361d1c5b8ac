package games.referee.dungeon;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Makes the public elements from the packed state. */
final class Elements {
    private Elements() {}

    /** All that is on a floor, seen or not, with the rules' own ids. The player may be nowhere. */
    static Seq<LevelElement> ofFloor(FloorPlan plan, FloorState floor, DungeonConfig config, Hero hero, int player) {
        ArrayList<LevelElement> all = new ArrayList<>();
        plan.forEachCell(cell -> {
            fixture(plan, cell).forEach(all::add);
            item(plan, floor, cell).forEach(all::add);
        });
        for (int slot = 0; slot < plan.enemyCount(); slot++) {
            if (floor.isAlive(slot)) {
                all.add(enemy(plan, floor, slot, plan.idOf(slot)));
            }
        }
        if (player != Cell.NOWHERE) {
            all.add(player(config, hero, player));
        }
        return Vector.ofAll(all);
    }

    /** The wall or the stairs in a cell. */
    static Option<LevelElement> fixture(FloorPlan plan, int cell) {
        return switch (plan.glyphAt(cell)) {
            case Glyphs.WALL -> Option.some(new LevelElement.Wall(Cell.x(cell), Cell.y(cell)));
            case Glyphs.UP -> Option.some(new LevelElement.Stairs(StairsKind.UP, Cell.x(cell), Cell.y(cell)));
            case Glyphs.DOWN -> Option.some(new LevelElement.Stairs(StairsKind.DOWN, Cell.x(cell), Cell.y(cell)));
            default -> Option.none();
        };
    }

    static Option<LevelElement.Item> item(FloorPlan plan, FloorState floor, int cell) {
        Option<ItemKind> kind = plan.itemAt(cell);
        return kind.isEmpty() || floor.emptied.contains(cell)
                ? Option.none()
                : Option.some(new LevelElement.Item(kind.get(), Cell.x(cell), Cell.y(cell)));
    }

    static LevelElement.Enemy enemy(FloorPlan plan, FloorState floor, int slot, int id) {
        EnemyKind kind = plan.kindOf(slot);
        return new LevelElement.Enemy(
                id,
                plan.kindNameOf(slot),
                KindNames.title(plan.kindNameOf(slot)),
                Cell.x(floor.cells[slot]),
                Cell.y(floor.cells[slot]),
                floor.hps[slot],
                kind.hp(),
                kind.attack(),
                kind.defence(),
                kind.glyph(),
                kind.colour());
    }

    static LevelElement.Player player(DungeonConfig config, Hero hero, int cell) {
        return new LevelElement.Player(
                Cell.x(cell),
                Cell.y(cell),
                hero.hp(),
                config.player().hp(),
                hero.gold(),
                hero.attack(),
                hero.defence());
    }
}
