package games.referee.dungeon;

import games.referee.core.grid.Position;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import games.referee.dungeon.views.Elements;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** The view of a state. What is remembered is read from the state when asked for, as it grows with the game. */
@Value.Immutable
@ValueStyle
abstract class PlayerView extends DungeonView {
    abstract FloorPlan plan();

    abstract CellSet seen();

    static DungeonView of(Rulebook rulebook, World world) {
        return ImmutablePlayerView.builder()
                .plan(rulebook.plans().get(world.floor()))
                .seen(world.here().seen())
                .turn(world.turn())
                .floor(world.floor() + 1)
                .sightRadius(rulebook.config().sightRadius())
                .player(Elements.player(rulebook, world))
                .enemies(Elements.enemiesInSight(rulebook, world))
                .items(Elements.itemsInSight(rulebook, world))
                .build();
    }

    @Override
    public Seq<LevelElement.Stairs> stairs() {
        return remembered(glyph -> glyph == Glyphs.UP || glyph == Glyphs.DOWN).map(at -> (LevelElement.Stairs)
                Elements.fixture(plan(), Cell.of(at.x(), at.y())).get());
    }

    @Override
    public Seq<Position> walls() {
        return remembered(glyph -> glyph == Glyphs.WALL);
    }

    private Seq<Position> remembered(IntPredicate hasGlyph) {
        ArrayList<Position> found = new ArrayList<>();
        seen().forEach(cell -> {
            if (hasGlyph.test(plan().glyphAt(cell))) {
                found.add(Cell.position(cell));
            }
        });
        return Vector.ofAll(found);
    }

    @Override
    public Terrain terrainAt(int x, int y) {
        if (x < -1 || y < -1 || x > plan().width() || y > plan().height() || !seen().contains(Cell.of(x, y))) {
            return Terrain.UNKNOWN;
        }
        return switch (plan().glyphAt(Cell.of(x, y))) {
            case Glyphs.WALL -> Terrain.WALL;
            case Glyphs.UP -> Terrain.STAIRS_UP;
            case Glyphs.DOWN -> Terrain.STAIRS_DOWN;
            case FloorPlan.EDGE -> Terrain.EDGE;
            default -> Terrain.FLOOR;
        };
    }

    @Override
    public Seq<LevelElement> elements(int left, int top, int width, int height) {
        int right = (int) Math.max(0, Math.min(plan().width(), (long) left + width));
        int bottom = (int) Math.max(0, Math.min(plan().height(), (long) top + height));
        ArrayList<LevelElement> fixtures = new ArrayList<>();
        for (int y = Math.max(0, top); y < bottom; y++) {
            for (int x = Math.max(0, left); x < right; x++) {
                if (seen().contains(Cell.of(x, y))) {
                    Elements.fixture(plan(), Cell.of(x, y)).forEach(fixtures::add);
                }
            }
        }
        return Vector.ofAll(fixtures)
                .appendAll(Vector.<LevelElement>ofAll(items())
                        .appendAll(enemies())
                        .append(player())
                        .filter(each -> each.x() >= left && each.x() < right && each.y() >= top && each.y() < bottom));
    }

    private Seq<Object> contents() {
        return List.of(turn(), floor(), sightRadius(), player(), enemies(), items(), seen());
    }

    /** By what is known alone, as plans that differ out of sight must give equal views. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView that
                && contents().equals(that.contents())
                && (plan() == that.plan() || (stairs().equals(that.stairs()) && walls().equals(that.walls())));
    }

    @Override
    public int hashCode() {
        return Objects.hash(turn(), floor(), player(), enemies());
    }

    @Override
    public String toString() {
        return "DungeonView[turn=" + turn() + ", floor=" + floor() + ", player=" + player() + ", enemies=" + enemies()
                + ", items=" + items() + ", stairs=" + stairs() + ", walls=" + walls() + "]";
    }
}
