package games.referee.tank.play;

import games.referee.core.grid.Position;
import games.referee.tank.Battlefield;
import games.referee.tank.EnemyTank;
import games.referee.tank.PlayerTank;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A world as a mod reads it. */
public record Field(World world) implements Battlefield {
    @Override
    public int tick() {
        return world.tick();
    }

    @Override
    public int columns() {
        return world.terrain().grid().width();
    }

    @Override
    public int rows() {
        return world.terrain().grid().height();
    }

    @Override
    public String kindAt(int column, int row) {
        return world.terrain().kindAt(new Position(column, row));
    }

    @Override
    public Position cellAt(int x, int y) {
        return new Position(
                Math.floorDiv(x, world.terrain().cellSize()),
                Math.floorDiv(y, world.terrain().cellSize()));
    }

    @Override
    public Seq<PlayerTank> players() {
        return Vector.ofAll(world.players()).map(PlayerState::toTank);
    }

    @Override
    public Seq<EnemyTank> enemies() {
        return Vector.ofAll(world.enemies()).filter(Body::isAlive).map(EnemyState::toTank);
    }
}
