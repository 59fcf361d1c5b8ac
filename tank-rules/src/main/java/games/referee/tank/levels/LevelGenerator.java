package games.referee.tank.levels;

import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.tank.Background;
import games.referee.tank.GeneratorConfig;
import games.referee.tank.TankConfig;
import games.referee.tank.TankLevel;
import games.referee.tank.TankMode;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Makes a random level, in which the players can reach every enemy. */
public final class LevelGenerator {
    private static final Seq<Background> BACKGROUNDS = Vector.of(Background.values());

    /** Waves arrive away from the players, so survival asks that 1 cell in this many be empty and within reach. */
    private static final int ARENA_ONE_IN = 4;

    private final TankConfig config;
    private final Step<?> step;
    private final Region region;
    private final TreeSet<Position> known = new TreeSet<>();

    /** The empty cells within reach that no tank has yet. */
    private final List<Position> room = new ArrayList<>();

    /** The blocks and water in the reachable region or beside it. */
    private final List<Position> clearable = new ArrayList<>();

    private Grid grid;

    private LevelGenerator(TankConfig config, Step<?> step) {
        this.config = config;
        this.step = step;
        this.grid = scatterBlocks(config.generator(), step);
        this.region = new Region(grid, Vector.empty());
    }

    public static TankLevel generate(TankConfig config, Step<?> step) {
        return new LevelGenerator(config, step).level();
    }

    private TankLevel level() {
        Background background = step.pick(BACKGROUNDS);
        placePlayers();
        int enemies = 0;
        if (config.mode() == TankMode.SURVIVAL) {
            makeRoom(grid.area() / ARENA_ONE_IN);
        } else {
            // The config has checked that the field can hold them all.
            enemies = Placement.enemyCount(config.generator(), grid.area(), step);
            makeRoom(enemies);
        }
        return TankLevel.builder()
                .background(background)
                .grid(grid.rows())
                .enemies(Placement.randomEnemies(config, enemies, room, step))
                .build();
    }

    private static Grid scatterBlocks(GeneratorConfig generator, Step<?> step) {
        int total = generator.empty() + generator.destructible() + generator.indestructible() + generator.water();
        return new Grid(Vector.range(0, generator.height()).map(unused -> {
            char[] row = new char[generator.width()];
            for (int column = 0; column < row.length; column++) {
                row[column] = glyphFor(step.die(total), generator);
            }
            return new String(row);
        }));
    }

    private static char glyphFor(int face, GeneratorConfig weights) {
        if (face <= weights.empty()) {
            return Grid.EMPTY;
        }
        if (face <= weights.empty() + weights.destructible()) {
            return Grid.DESTRUCTIBLE;
        }
        return face <= weights.empty() + weights.destructible() + weights.indestructible()
                ? Grid.INDESTRUCTIBLE
                : Grid.WATER;
    }

    private void placePlayers() {
        List<Position> empty = grid.cellsOf(Grid.EMPTY);
        Position first = empty.isEmpty() ? grid.cellAt(step.die(grid.area()) - 1) : Placement.takeAny(empty, step);
        grid = grid.with(first, Grid.SPAWN);
        region.spread(first, this::note);
        if (config.players() > 1) {
            makeRoom(1);
            Position second =
                    Placement.secondSpawn(config, first, Vector.ofAll(room)).get();
            room.remove(second);
            grid = grid.with(second, Grid.SPAWN);
        }
    }

    /** Each pass gains at least one cell, so this ends whatever the dice show. */
    private void makeRoom(int cells) {
        while (room.size() < cells) {
            Position cleared = Placement.takeAny(clearable, step);
            grid = grid.with(cleared, Grid.EMPTY);
            room.add(cleared);
            region.spread(cleared, this::note);
        }
    }

    private void note(Position cell) {
        if (known.add(cell) && grid.at(cell) != Grid.SPAWN) {
            (grid.at(cell) == Grid.EMPTY ? room : clearable).add(cell);
        }
    }
}
