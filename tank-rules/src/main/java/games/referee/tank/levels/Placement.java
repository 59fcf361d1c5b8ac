package games.referee.tank.levels;

import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.GeneratorConfig;
import games.referee.tank.TankConfig;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** Where tanks start. */
public final class Placement {
    private Placement() {}

    static Position cellOf(EnemyStart enemy) {
        return new Position(enemy.column(), enemy.row());
    }

    /** Each player's spawn point. The list is short if there is no room for player two. */
    public static List<Position> spawns(Grid grid, Seq<EnemyStart> enemies, TankConfig config) {
        int players = config.players();
        List<Position> spawns = grid.cellsOf(Grid.SPAWN);
        if (spawns.size() >= players) {
            return spawns.subList(0, players);
        }
        Region region = new Region(grid, spawns);
        Seq<Position> free = Vector.ofAll(grid.cellsOf(Grid.EMPTY)).removeAll(enemies.map(Placement::cellOf));
        // A cell just behind a wall may be nearer, but player two could be shut in there.
        secondSpawn(config, spawns.get(0), free.filter(region::contains))
                .orElse(() -> secondSpawn(config, spawns.get(0), free))
                .forEach(spawns::add);
        return spawns;
    }

    /** The nearest cell for a partner, and the farthest for a rival. Of equals, the first in reading order. */
    static Option<Position> secondSpawn(TankConfig config, Position from, Seq<Position> cells) {
        return cells.minBy((a, b) -> {
            int order = Long.compare(a.distanceSquared(from), b.distanceSquared(from));
            return order != 0 ? (config.versus() ? -order : order) : a.compareTo(b);
        });
    }

    /** The cells for random enemies: empty, within player one's reach, and no player's. */
    public static List<Position> room(Grid grid, List<Position> spawns) {
        Region region = new Region(grid, spawns.subList(0, 1));
        List<Position> cells = grid.cellsOf(Grid.EMPTY);
        cells.removeIf(cell -> !region.contains(cell) || spawns.contains(cell));
        return cells;
    }

    /** How many random enemies a level gets, given the cells that there are for them. */
    public static int enemyCount(GeneratorConfig generator, int room, Step<?> step) {
        int most = Math.min(generator.maxEnemies(), room);
        return generator.minEnemies() - 1 + step.die(most - generator.minEnemies() + 1);
    }

    /** Puts enemies of random kinds on random cells, which it takes out of {@code room}. */
    public static Seq<EnemyStart> randomEnemies(TankConfig config, int count, List<Position> room, Step<?> step) {
        List<EnemyStart> enemies = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Position cell = takeAny(room, step);
            enemies.add(EnemyStart.of(randomKind(config, step), cell.x(), cell.y()));
        }
        return Vector.ofAll(enemies);
    }

    static Position takeAny(List<Position> cells, Step<?> step) {
        return cells.remove(step.die(cells.size()) - 1);
    }

    /** One die, whose faces go to the kinds by weight, in order of name. */
    public static String randomKind(TankConfig config, Step<?> step) {
        int face = step.die(config.enemyKinds().values().foldLeft(0, (sum, kind) -> sum + kind.weight()));
        for (var kind : config.enemyKinds()) {
            face -= kind._2().weight();
            if (face <= 0) {
                return kind._1();
            }
        }
        throw new IllegalStateException("The weights add up to the die's sides");
    }
}
