package games.referee.tank.snapshots;

import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.core.grid.Position;
import games.referee.tank.TankConfig;
import games.referee.tank.TankSnapshot;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.PowerUpState;
import games.referee.tank.play.Rulebook;
import games.referee.tank.play.ShellState;
import games.referee.tank.play.Terrain;
import games.referee.tank.play.World;

/** The world that a snapshot stands for, once it has passed the {@link SnapshotCheck}. */
public final class SnapshotReader {
    private SnapshotReader() {}

    public static World read(TankSnapshot snapshot, Rulebook rulebook) {
        SnapshotCheck.require(snapshot, rulebook);
        TankConfig config = rulebook.config();
        Status status = switch (snapshot.status()) {
            case ONGOING -> Status.ONGOING;
            case WON -> Status.wonBy(snapshot.winningSide());
            case LOST -> Status.LOST;
            case DRAWN -> Status.DRAWN;
            case ABANDONED -> Status.ABANDONED;
        };
        Position home = snapshot.players().head().spawn();
        return new World(
                status,
                snapshot.endedEarly(),
                snapshot.paused(),
                snapshot.level(),
                snapshot.tick(),
                snapshot.score(),
                snapshot.nextId(),
                snapshot.freezeTicks(),
                snapshot.enemiesWaiting(),
                snapshot.arrivalTicks(),
                Terrain.of(snapshot.background(), new Grid(snapshot.grid()), rulebook, snapshot.wornBlocks(), home),
                snapshot.players()
                        .map(player -> new PlayerState(player, config.player()))
                        .toJavaList(),
                snapshot.enemies().map(enemy -> new EnemyState(enemy, config)).toJavaList(),
                snapshot.shells().map(ShellState::new).toJavaList(),
                snapshot.powerUps()
                        .map(item -> new PowerUpState(
                                item.id(),
                                Text.nameOf(item.kind()),
                                item.x(),
                                item.y(),
                                snapshot.tick() + item.ticksLeft()))
                        .appendAll(snapshot.customPowerUps()
                                .map(item -> new PowerUpState(
                                        item.id(),
                                        item.kind(),
                                        item.x(),
                                        item.y(),
                                        snapshot.tick() + item.ticksLeft())))
                        .sortBy(PowerUpState::id));
    }
}
