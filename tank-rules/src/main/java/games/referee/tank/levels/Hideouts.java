package games.referee.tank.levels;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankConfig;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the enemies that the players can neither reach nor shoot. */
final class Hideouts {
    private Hideouts() {}

    static List<Flaw> find(TankConfig config, Grid grid, Seq<EnemyStart> enemies) {
        Region reached = new Region(grid, Placement.spawns(grid, enemies, config));
        Set<Position> underFire = underFire(grid, reached);
        Region exposed = new Region(grid, underFire);
        List<Flaw> flaws = new ArrayList<>();
        enemies.forEachWithIndex((enemy, index) -> {
            Position cell = Placement.cellOf(enemy);
            // An enemy that can drive may come into the line of fire by itself.
            boolean drives = config.enemyKinds().get(enemy.kind()).get().speed() > 0;
            if (drives ? !exposed.contains(cell) : !underFire.contains(cell)) {
                String reason =
                        "the enemy at " + enemy.column() + "," + enemy.row() + " can be neither reached nor shot";
                flaws.add(new Flaw(Flaw.Place.ENEMY_CELL, index, 0, reason));
            }
        });
        return flaws;
    }

    /** The cells where a tank could be that are in the region, or that a shell from it can get to. */
    private static Set<Position> underFire(Grid grid, Region region) {
        Set<Position> cells = new TreeSet<>();
        for (int i = 0; i < grid.area(); i++) {
            Position from = grid.cellAt(i);
            if (region.contains(from)) {
                cells.add(from);
                for (Direction direction : Grid.DIRECTIONS) {
                    // A line that comes back into the region is followed on from there, so each cell is passed once a
                    // direction.
                    for (Position at = from.step(direction);
                            Grid.letsShellsBy(grid.at(at)) && !region.contains(at);
                            at = at.step(direction)) {
                        if (grid.at(at) != Grid.WATER) {
                            cells.add(at);
                        }
                    }
                }
            }
        }
        return cells;
    }
}
