package games.referee.tank.play;

import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankEvent;
import games.referee.tank.levels.Grid;
import games.referee.tank.levels.Placement;
import games.referee.tank.levels.Region;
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
    static void beginFirst(Draft draft) {
        announce(draft);
        boolean fits = true;
        while (fits && isExpected(draft)) {
            fits = arrive(draft);
        }
    }

    static void beginNext(Draft draft) {
        draft.emit(new TankEvent.WaveCleared(draft.level));
        draft.level++;
        draft.arrivalTicks = draft.config.waves().breakTicks();
        announce(draft);
    }

    private static void announce(Draft draft) {
        draft.enemiesWaiting = draft.rulebook.waveSize(draft.level);
        draft.emit(new TankEvent.WaveStarted(draft.level, draft.enemiesWaiting));
    }

    /** Lets in the next enemy, if its time has come and there is a place for it. */
    static void admit(Draft draft) {
        draft.arrivalTicks = Math.max(0, draft.arrivalTicks - 1);
        if (draft.arrivalTicks == 0 && isExpected(draft)) {
            arrive(draft);
        }
    }

    private static boolean isExpected(Draft draft) {
        return draft.enemiesWaiting > 0
                && draft.enemies.size() < draft.config.waves().maxAtOnce();
    }

    private static boolean arrive(Draft draft) {
        draft.arrivalTicks = draft.config.waves().arrivalTicks();
        Position cell = chooseCell(draft);
        if (cell == null) {
            return false;
        }
        draft.enemiesWaiting--;
        EnemyTurn.spawn(draft, EnemyStart.of(Placement.randomKind(draft.config, draft.step), cell.x(), cell.y()));
        return true;
    }

    /** Cells within the players' reach come first, since an enemy that is shut in would hold up its wave for ever. */
    private static @Nullable Position chooseCell(Draft draft) {
        Grid grid = draft.terrain.grid();
        Region home = draft.terrain.reach().region();
        for (int i = 0; i < BLIND_PICKS && grid.area() > SMALL_FIELD; i++) {
            Position cell = grid.cellAt(draft.step.die(grid.area()) - 1);
            if (home.contains(cell) && suits(draft, cell)) {
                return cell;
            }
        }
        Seq<Position> suitable = Vector.range(0, grid.area()).map(grid::cellAt).filter(cell -> suits(draft, cell));
        Seq<Position> reachable = suitable.filter(home::contains);
        return suitable.isEmpty() ? null : draft.step.pick(reachable.isEmpty() ? suitable : reachable);
    }

    private static boolean suits(Draft draft, Position cell) {
        Terrain terrain = draft.terrain;
        if (Grid.stopsTanks(terrain.grid().at(cell))) {
            return false;
        }
        int cells = draft.config.waves().minDistance();
        for (PlayerState player : draft.players) {
            // A player who is about to return is kept clear of at the spawn point.
            boolean isNear = player.isAlive()
                    ? player.isWithin(
                            cells * terrain.cellSize(), terrain.centreOf(cell.x()), terrain.centreOf(cell.y()))
                    : Math.abs(player.spawn.x() - cell.x()) < cells && Math.abs(player.spawn.y() - cell.y()) < cells;
            if (isNear && player.lives > 0) {
                return false;
            }
        }
        return draft.isFreeOfTanks(cell);
    }
}
