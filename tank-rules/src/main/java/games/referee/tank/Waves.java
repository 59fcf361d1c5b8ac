package games.referee.tank;

import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** Survival mode: how waves follow each other, and where their enemies arrive. */
final class Waves {
    /** On a field larger than this, a few blind picks spare nearly every arrival a look at all the cells. */
    private static final int SMALL_FIELD = 400;

    private static final int BLIND_PICKS = 16;

    private Waves() {}

    /** The first wave is on the field from the start, as far as it fits. */
    static void beginFirst(Battle battle) {
        announce(battle);
        boolean fits = true;
        while (fits && isExpected(battle)) {
            fits = arrive(battle);
        }
    }

    static void beginNext(Battle battle) {
        battle.emit(new TankEvent.WaveCleared(battle.level));
        battle.level++;
        battle.arrivalTicks = battle.config.waves().breakTicks();
        announce(battle);
    }

    private static void announce(Battle battle) {
        battle.enemiesWaiting = battle.config.waves().sizeOf(battle.level);
        battle.emit(new TankEvent.WaveStarted(battle.level, battle.enemiesWaiting));
    }

    /** Lets in the next enemy, if its time has come and there is a place for it. */
    static void admit(Battle battle) {
        battle.arrivalTicks = Math.max(0, battle.arrivalTicks - 1);
        if (battle.arrivalTicks == 0 && isExpected(battle)) {
            arrive(battle);
        }
    }

    private static boolean isExpected(Battle battle) {
        return battle.enemiesWaiting > 0
                && battle.enemies.length < battle.config.waves().maxAtOnce();
    }

    private static boolean arrive(Battle battle) {
        battle.arrivalTicks = battle.config.waves().arrivalTicks();
        Position cell = chooseCell(battle);
        if (cell == null) {
            return false;
        }
        battle.enemiesWaiting--;
        Enemies.spawn(battle, EnemyStart.of(Placement.randomKind(battle.config, battle.step), cell.x(), cell.y()));
        return true;
    }

    /** Cells within the players' reach come first, since an enemy that is shut in would hold up its wave for ever. */
    private static @Nullable Position chooseCell(Battle battle) {
        Grid grid = battle.terrain.grid();
        Region home = battle.terrain.homeRegion();
        for (int i = 0; i < BLIND_PICKS && grid.area() > SMALL_FIELD; i++) {
            Position cell = grid.cellAt(battle.step.die(grid.area()) - 1);
            if (home.contains(cell) && suits(battle, cell)) {
                return cell;
            }
        }
        Seq<Position> suitable = Vector.range(0, grid.area()).map(grid::cellAt).filter(cell -> suits(battle, cell));
        Seq<Position> reachable = suitable.filter(home::contains);
        return suitable.isEmpty() ? null : battle.step.pick(reachable.isEmpty() ? suitable : reachable);
    }

    private static boolean suits(Battle battle, Position cell) {
        Terrain terrain = battle.terrain;
        if (Grid.stopsTanks(terrain.grid().at(cell))) {
            return false;
        }
        int cells = battle.config.waves().minDistance();
        for (Player player : battle.players) {
            // A player who is about to return is kept clear of at the spawn point.
            boolean isNear = player.isAlive()
                    ? player.isWithin(
                            cells * terrain.cellSize(), terrain.centreOf(cell.x()), terrain.centreOf(cell.y()))
                    : Math.abs(player.spawn.x() - cell.x()) < cells && Math.abs(player.spawn.y() - cell.y()) < cells;
            if (isNear && player.lives > 0) {
                return false;
            }
        }
        return battle.isFreeOfTanks(cell);
    }
}
