package games.referee.tank.views;

import games.referee.core.grid.Direction;
import games.referee.tank.PlayerTank;
import games.referee.tank.TankConfig;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.TankBody;
import games.referee.tank.play.World;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What forest hides: a tank that is wholly under it. */
public final class Cover {
    private Cover() {}

    public static boolean hides(World world, TankConfig config, TankBody tank) {
        return tank.isAlive()
                && world.terrain()
                        .grid()
                        .under(tank.x, tank.y, config.tankSize(), config.cellSize())
                        .forAll(glyph -> glyph == Grid.FOREST);
    }

    public static Seq<EnemyState> enemiesInSight(World world, TankConfig config) {
        return Vector.ofAll(world.enemies()).filter(enemy -> !hides(world, config, enemy));
    }

    /** A player as the screen has them. Partners have no secrets, but rivals share the screen, so it tells neither. */
    public static PlayerTank shown(World world, TankConfig config, PlayerState player) {
        if (!config.versus() || !hides(world, config, player)) {
            return player.toTank();
        }
        return player.toTank().toBuilder()
                .x(world.terrain().centreOf(player.spawn.x()))
                .y(world.terrain().centreOf(player.spawn.y()))
                .facing(Direction.UP)
                .build();
    }
}
