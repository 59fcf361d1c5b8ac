package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.grid.Position;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Palette;
import games.referee.dungeon.play.Field;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import games.referee.dungeon.views.Elements;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.IntPredicate;

/** The view of a state. What is remembered is read from the state when asked for, as it grows with the game. */
final class PlayerView extends DungeonView {
    private final FloorPlan plan;
    private final CellSet seen;
    private final DungeonConfig config;
    private final World world;
    private final Field field;
    private final LevelElement.Player player;
    private final Seq<LevelElement.Enemy> enemies;
    private final Seq<LevelElement.Item> items;
    private final Seq<LevelElement.CustomItem> customItems;

    PlayerView(Rulebook rulebook, World world) {
        plan = world.plan();
        seen = world.here().seen();
        config = rulebook.config();
        this.world = world;
        field = rulebook.fieldIn(world);
        player = Elements.player(rulebook, world);
        enemies = Elements.enemiesInSight(rulebook, world, field);
        Seq<LevelElement> things = Elements.itemsInSight(world, field);
        items = Elements.only(LevelElement.Item.class, things);
        customItems = Elements.only(LevelElement.CustomItem.class, things);
    }

    @Override
    public int turn() {
        return world.turn();
    }

    @Override
    public int floor() {
        return world.floor() + 1;
    }

    @Override
    public int sightRadius() {
        return config.sightRadius();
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
    public Seq<LevelElement.CustomItem> customItems() {
        return customItems;
    }

    @Override
    public int keys() {
        return world.player().keys();
    }

    @Override
    public SortedMap<String, CombatDice> specialDice() {
        return enemies.toSortedMap(
                        LevelElement.Enemy::kind,
                        enemy -> config.enemyKinds().get(enemy.kind()).get())
                .mapValues(kind -> new CombatDice(kind.attackExpression(), kind.defenceExpression()))
                .put(
                        "player",
                        new CombatDice(world.player().attack(), world.player().defence()))
                .filterValues(dice -> !(dice.attack() instanceof Dice && dice.defence() instanceof Dice));
    }

    @Override
    public Seq<FloorSnapshot.Run> shadows() {
        ArrayList<FloorSnapshot.Run> found = new ArrayList<>();
        field.forEachShadow((y, fromX, toX) -> found.add(new FloorSnapshot.Run(y, fromX, toX)));
        return Vector.ofAll(found);
    }

    @Override
    boolean isInShadow(int x, int y) {
        return field.hides(x, y);
    }

    @Override
    public Seq<LevelElement.Stairs> stairs() {
        return remembered(LevelElement.Stairs.class, glyph -> glyph == Glyphs.UP || glyph == Glyphs.DOWN);
    }

    @Override
    public Seq<LevelElement.Feature> features() {
        return remembered(LevelElement.Feature.class, Palette::isFeature);
    }

    @Override
    public Option<LevelElement.Feature> featureAt(int x, int y) {
        return knows(x, y) && Palette.isFeature(lastSeenAt(Cell.of(x, y)))
                ? fixture(Cell.of(x, y)).map(LevelElement.Feature.class::cast)
                : Option.none();
    }

    private <T> Seq<T> remembered(Class<T> type, IntPredicate hasGlyph) {
        return remembered(hasGlyph)
                .map(at -> type.cast(fixture(Cell.of(at.x(), at.y())).get()));
    }

    private Option<LevelElement> fixture(int cell) {
        return Elements.fixture(plan.palette(), lastSeenAt(cell), cell);
    }

    private char lastSeenAt(int cell) {
        return world.here().changes().lastSeenAt(plan, cell);
    }

    private boolean knows(int x, int y) {
        return x >= -1 && y >= -1 && x <= plan.width() && y <= plan.height() && seen.contains(Cell.of(x, y));
    }

    @Override
    public Seq<Position> walls() {
        return remembered(glyph -> glyph == Glyphs.WALL);
    }

    private Seq<Position> remembered(IntPredicate hasGlyph) {
        ArrayList<Position> found = new ArrayList<>();
        seen.forEach(cell -> {
            if (hasGlyph.test(lastSeenAt(cell))) {
                found.add(Cell.position(cell));
            }
        });
        return Vector.ofAll(found);
    }

    @Override
    public Terrain terrainAt(int x, int y) {
        if (!knows(x, y)) {
            return Terrain.UNKNOWN;
        }
        char ground = lastSeenAt(Cell.of(x, y));
        return switch (ground) {
            case Glyphs.UP -> Terrain.STAIRS_UP;
            case Glyphs.DOWN -> Terrain.STAIRS_DOWN;
            case FloorPlan.EDGE -> Terrain.EDGE;
            default -> plan.palette().isSolid(ground) ? Terrain.WALL : Terrain.FLOOR;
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
                    fixture(Cell.of(x, y)).forEach(found::add);
                }
            }
        }
        return Vector.ofAll(found);
    }

    @Override
    boolean remembersAlike(DungeonView other) {
        return (other instanceof PlayerView that
                        && plan == that.plan
                        && world.here().changes().equals(that.world.here().changes()))
                ? seen.equals(that.seen)
                : super.remembersAlike(other);
    }
}
