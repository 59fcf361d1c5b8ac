package games.referee.tank.play;

import games.referee.core.Status;
import games.referee.core.grid.Position;
import games.referee.tank.TankSnapshot;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;

/**
 * The contents of a state, with the meanings that {@link TankSnapshot} gives them. Nothing changes its lists or their
 * bodies: a {@link Draft} works on copies. Bodies are equal only to themselves, so compare worlds by their snapshots.
 */
public record World(
        Status status,
        boolean endedEarly,
        boolean paused,
        int level,
        int tick,
        int score,
        int nextId,
        int freezeTicks,
        int enemiesWaiting,
        int arrivalTicks,
        Terrain terrain,
        List<PlayerState> players,
        List<EnemyState> enemies,
        List<ShellState> shells,
        Seq<PowerUpState> powerUps) {
    /** The first level, with nobody on the field yet. */
    static World empty(Terrain terrain, List<PlayerState> players) {
        int firstId = Limits.PLAYERS + 1;
        return new World(
                Status.ONGOING,
                false,
                false,
                1,
                0,
                0,
                firstId,
                0,
                0,
                0,
                terrain,
                players,
                List.of(),
                List.of(),
                Vector.empty());
    }

    /** The tanks on the field, by id. */
    public Seq<TankBody> tanks() {
        return Vector.<TankBody>ofAll(players).appendAll(enemies).filter(Body::isAlive);
    }

    /** Those whose centre is in the cell. */
    Seq<TankBody> tanksIn(Position cell) {
        return tanks().filter(tank -> terrain.cellAt(tank.x, tank.y).equals(cell));
    }
}
