package games.referee.dungeon.levels;

import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.GeneratorConfig;
import games.referee.dungeon.LevelSketch;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.function.Supplier;

/**
 * Makes the floors of a generated dungeon. Each can be finished by the way that it is built, so nothing is thrown again:
 * all rooms are joined, stairs stand clear of the walls, and the key lies outside the one room that is locked.
 */
public final class LevelGenerator {
    /** The most enemies, and the most traps, on a floor however deep. */
    private static final int MOST = 1_000;

    /** Each as often as it is listed. */
    private static final List<Character> LOOT = List.ofAll("$$$$!!%%/[".toCharArray());

    private final DungeonConfig config;
    private final Step<?> step;

    /** The cells of the floor being made that can still take something. */
    private final ArrayList<Position> free = new ArrayList<>();

    private LevelGenerator(DungeonConfig config, Step<?> step) {
        this.config = config;
        this.step = step;
    }

    public static Seq<DungeonLevel> generate(DungeonConfig config, Step<?> step) {
        return Vector.rangeClosed(1, config.generator().floors()).map(new LevelGenerator(config, step)::floor);
    }

    private DungeonLevel floor(int number) {
        GeneratorConfig settings = config.generator();
        boolean isLocked = number > 1 && step.chance(2, 3);
        Rooms rooms = new Rooms(settings.width(), settings.height(), isLocked ? Glyphs.LOCKED_DOOR : Glyphs.DOOR, step);
        LevelSketch sketch = rooms.sketch;
        Position in = rooms.entrance.centre();
        Position out = rooms.exit.centre();
        sketch.put(in.x(), in.y(), number == 1 ? Glyphs.PLAYER : Glyphs.UP).put(out.x(), out.y(), Glyphs.DOWN);
        // The first room is left empty, so that nobody is ambushed on arriving.
        free.clear();
        free.addAll(rooms.all
                .remove(rooms.entrance)
                .flatMap(Rooms.Room::cells)
                .remove(out)
                .asJava());
        if (isLocked) {
            Position key = step.pick(
                    step.<Rooms.Room>pick(rooms.all.remove(rooms.exit)).cells().remove(in));
            sketch.put(key.x(), key.y(), Glyphs.KEY);
            free.remove(key);
        }
        scatter(sketch, settings.items(), () -> step.pick(LOOT));
        scatter(sketch, settings.traps() + (number - 1) * settings.moreTraps(), () -> Glyphs.TRAP);
        Seq<EnemyKind> kinds = config.enemyKinds()
                .toList()
                .sortBy(kind -> kind._1())
                .map(kind -> kind._2())
                .filter(kind -> kind.firstFloor() > 0 && kind.firstFloor() <= number);
        int enemies = kinds.isEmpty() ? 0 : settings.enemies() + (number - 1) * settings.moreEnemies();
        scatter(sketch, enemies, () -> step.<EnemyKind>pick(kinds).glyph().charAt(0));
        return sketch.build();
    }

    private void scatter(LevelSketch sketch, int count, Supplier<Character> glyph) {
        for (int i = 0; i < Math.min(count, MOST) && !free.isEmpty(); i++) {
            Position at = free.remove(step.die(free.size()) - 1);
            sketch.put(at.x(), at.y(), glyph.get());
        }
    }
}
