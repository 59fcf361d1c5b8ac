package games.referee.tank.snapshots;

import games.referee.tank.EnemyTank;
import games.referee.tank.PlayerTank;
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
                .players(Vector.ofAll(world.players()).map(SnapshotWriter::write))
                .enemies(Vector.ofAll(world.enemies()).map(SnapshotWriter::write))
                .shells(Vector.ofAll(world.shells()).map(SnapshotWriter::write))
                .powerUps(Vector.ofAll(world.powerUps()).map(powerUp -> write(powerUp, world.tick())))
                .build();
    }

    private static PlayerTank write(PlayerState player) {
        return PlayerTank.builder()
                .id(player.id)
                .x(player.x)
                .y(player.y)
                .facing(player.facing)
                .lives(player.lives)
                .hp(player.hp)
                .reloadTicks(player.reloadTicks)
                .shieldTicks(player.shieldTicks)
                .star(player.star)
                .respawnTicks(player.respawnTicks)
                .spawn(player.spawn)
                .build();
    }

    private static EnemyTank write(EnemyState enemy) {
        return EnemyTank.builder()
                .id(enemy.id)
                .kind(enemy.kindName)
                .x(enemy.x)
                .y(enemy.y)
                .facing(enemy.facing)
                .hp(enemy.hp)
                .reloadTicks(enemy.reloadTicks)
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
                .kind(powerUp.kind())
                .x(powerUp.x())
                .y(powerUp.y())
                .ticksLeft(powerUp.goneAt() - tick)
                .build();
    }
}
