package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The view of a state. What is remembered is read from the state when asked for, as it grows with the game. */
final class PlayerView extends DungeonView {
    private final FloorPlan plan;
    private final CellSet seen;
    private final int turn;
    private final int floor;
    private final int sightRadius;
    private final LevelElement.Player player;
    private final Seq<LevelElement.Enemy> enemies;
    private final Seq<LevelElement.Item> items;

    PlayerView(Dungeon dungeon, DungeonState state) {
        this.plan = dungeon.plan(state.floorIndex);
        this.seen = state.here.seen;
        this.turn = state.turn;
        this.floor = state.floor();
        this.sightRadius = dungeon.vision().radius();
        this.player = Elements.player(dungeon.config(), state.hero, state.cell);
        this.enemies = enemiesInSight(dungeon, state);
        this.items = itemsInSight(dungeon.vision(), plan, state);
    }

    static Seq<LevelElement.Enemy> enemiesInSight(Dungeon dungeon, DungeonState state) {
        FloorState here = state.here;
        List<LevelElement.Enemy> found = List.empty();
        for (int slot = 0; slot < here.cells.length; slot++) {
            if (dungeon.vision().sees(state.cell, here.cells[slot])) {
                found = found.prepend(Elements.enemy(dungeon.plan(state.floorIndex), here, slot, here.seenAs[slot]));
            }
        }
        return found.sortBy(LevelElement.Enemy::id);
    }

    private static Seq<LevelElement.Item> itemsInSight(Vision vision, FloorPlan plan, DungeonState state) {
        ArrayList<LevelElement.Item> found = new ArrayList<>();
        vision.forEachRun(plan, state.cell, (y, fromX, toX) -> {
            for (int x = fromX; x <= toX; x++) {
                Option<LevelElement.Item> item = Elements.item(plan, state.here, Cell.of(x, y));
                if (item.isDefined()) {
                    found.add(item.get());
                }
            }
        });
        return List.ofAll(found);
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public int floor() {
        return floor;
    }

    @Override
    public int sightRadius() {
        return sightRadius;
    }

    @Override
    public LevelElement.Player player() {
        return player;
    }

    @Override
    public Seq<LevelElement.Enemy> enemies() {
        return enemies;
    }

    @Override
    public Seq<LevelElement.Item> items() {
        return items;
    }

    @Override
    public Seq<LevelElement.Stairs> stairs() {
        return remembered(glyph -> glyph == Glyphs.UP || glyph == Glyphs.DOWN)
                .map(at -> new LevelElement.Stairs(
                        terrainAt(at.x(), at.y()) == Terrain.STAIRS_UP ? StairsKind.UP : StairsKind.DOWN,
                        at.x(),
                        at.y()));
    }

    @Override
    public Seq<Position> walls() {
        return remembered(glyph -> glyph == Glyphs.WALL);
    }

    private Seq<Position> remembered(IntPredicate hasGlyph) {
        ArrayList<Position> found = new ArrayList<>();
        seen.forEach(cell -> {
            if (hasGlyph.test(plan.glyphAt(cell))) {
                found.add(Cell.position(cell));
            }
        });
        return Vector.ofAll(found);
    }

    @Override
    public Terrain terrainAt(int x, int y) {
        if (x < -1 || y < -1 || x > plan.width() || y > plan.height() || !seen.contains(Cell.of(x, y))) {
            return Terrain.UNKNOWN;
        }
        return switch (plan.glyphAt(Cell.of(x, y))) {
            case Glyphs.WALL -> Terrain.WALL;
            case Glyphs.UP -> Terrain.STAIRS_UP;
            case Glyphs.DOWN -> Terrain.STAIRS_DOWN;
            case FloorPlan.EDGE -> Terrain.EDGE;
            default -> Terrain.FLOOR;
        };
    }

    @Override
    public Seq<LevelElement> elements(int left, int top, int width, int height) {
        int right = (int) Math.max(0, Math.min(plan.width(), (long) left + width));
        int bottom = (int) Math.max(0, Math.min(plan.height(), (long) top + height));
        ArrayList<LevelElement> fixtures = new ArrayList<>();
        for (int y = Math.max(0, top); y < bottom; y++) {
            for (int x = Math.max(0, left); x < right; x++) {
                if (seen.contains(Cell.of(x, y))) {
                    Elements.fixture(plan, Cell.of(x, y)).forEach(fixtures::add);
                }
            }
        }
        return Vector.ofAll(fixtures)
                .appendAll(Vector.<LevelElement>ofAll(items)
                        .appendAll(enemies)
                        .append(player)
                        .filter(each -> each.x() >= left && each.x() < right && each.y() >= top && each.y() < bottom));
    }

    private Seq<Object> contents() {
        return List.of(turn, floor, sightRadius, player, enemies, items, seen);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView that
                && contents().equals(that.contents())
                && (plan == that.plan || (stairs().equals(that.stairs()) && walls().equals(that.walls())));
    }

    @Override
    public int hashCode() {
        return Objects.hash(turn, floor, player, enemies);
    }

    @Override
    public String toString() {
        return "DungeonView[turn=" + turn + ", floor=" + floor + ", player=" + player + ", enemies=" + enemies
                + ", items=" + items + ", stairs=" + stairs() + ", walls=" + walls() + "]";
    }
}
