package games.referee.tank.snapshots;

import games.referee.tank.CustomPowerUp;
import games.referee.tank.PowerUp;
import games.referee.tank.Shell;
import games.referee.tank.TankSnapshot;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.PowerUpState;
import games.referee.tank.play.ShellState;
import games.referee.tank.play.World;
import io.vavr.collection.Vector;

/** A world as plain values. */
public final class SnapshotWriter {
    private SnapshotWriter() {}

    public static TankSnapshot write(World world) {
        return TankSnapshot.builder()
                .status(world.status().kind())
                .winningSide(world.status().side())
                .endedEarly(world.endedEarly())
                .paused(world.paused())
                .level(world.level())
                .tick(world.tick())
                .score(world.score())
                .nextId(world.nextId())
                .freezeTicks(world.freezeTicks())
                .enemiesWaiting(world.enemiesWaiting())
                .arrivalTicks(world.arrivalTicks())
                .background(world.terrain().background())
                .grid(world.terrain().grid().rows())
                .wornBlocks(world.terrain().wornBlocks())
                .players(Vector.ofAll(world.players()).map(PlayerState::toTank))
                .enemies(Vector.ofAll(world.enemies()).map(EnemyState::toTank))
                .shells(Vector.ofAll(world.shells()).map(SnapshotWriter::write))
                .powerUps(Vector.ofAll(world.powerUps())
                        .filter(item -> item.ownKind().isDefined())
                        .map(item -> write(item, world.tick())))
                .customPowerUps(Vector.ofAll(world.powerUps())
                        .filter(item -> item.ownKind().isEmpty())
                        .map(item -> new CustomPowerUp(
                                item.id(), item.kind(), item.x(), item.y(), item.goneAt() - world.tick())))
                .build();
    }

    private static Shell write(ShellState shell) {
        return Shell.builder()
                .id(shell.id)
                .owner(shell.owner)
                .x(shell.x)
                .y(shell.y)
                .facing(shell.facing)
                .speed(shell.speed())
                .build();
    }

    private static PowerUp write(PowerUpState powerUp, int tick) {
        return PowerUp.builder()
                .id(powerUp.id())
                .kind(powerUp.ownKind().get())
                .x(powerUp.x())
                .y(powerUp.y())
                .ticksLeft(powerUp.goneAt() - tick)
                .build();
    }
}
