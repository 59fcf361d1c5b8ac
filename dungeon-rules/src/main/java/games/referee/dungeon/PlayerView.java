package games.referee.dungeon;

import games.referee.core.grid.Position;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import games.referee.dungeon.views.Elements;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.function.IntPredicate;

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

    PlayerView(Rulebook rulebook, World world) {
        plan = rulebook.plans().get(world.floor());
        seen = world.here().seen();
        turn = world.turn();
        floor = world.floor() + 1;
        sightRadius = rulebook.config().sightRadius();
        player = Elements.player(rulebook, world);
        enemies = Elements.enemiesInSight(rulebook, world);
        items = Elements.itemsInSight(rulebook, world);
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
        return remembered(glyph -> glyph == Glyphs.UP || glyph == Glyphs.DOWN).map(at -> (LevelElement.Stairs)
                Elements.fixture(plan, Cell.of(at.x(), at.y())).get());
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
    public Seq<Stretch> explored() {
        ArrayList<Stretch> found = new ArrayList<>();
        seen.forEachRun((y, fromX, toX) -> {
            int start = fromX;
            for (int x = fromX; x <= toX; x++) {
                if (x == toX || terrainAt(x + 1, y) != terrainAt(x, y)) {
                    found.add(new Stretch(start, y, x + 1 - start, terrainAt(x, y)));
                    start = x + 1;
                }
            }
        });
        return Vector.ofAll(found);
    }

    @Override
    Seq<LevelElement> fixtures(int left, int top, long right, long bottom) {
        ArrayList<LevelElement> found = new ArrayList<>();
        for (int y = Math.max(0, top); y < Math.min(plan.height(), bottom); y++) {
            for (int x = Math.max(0, left); x < Math.min(plan.width(), right); x++) {
                if (seen.contains(Cell.of(x, y))) {
                    Elements.fixture(plan, Cell.of(x, y)).forEach(found::add);
                }
            }
        }
        return Vector.ofAll(found);
    }

    @Override
    boolean remembersAlike(DungeonView other) {
        return (other instanceof PlayerView that && plan == that.plan)
                ? seen.equals(that.seen)
                : super.remembersAlike(other);
    }
}
