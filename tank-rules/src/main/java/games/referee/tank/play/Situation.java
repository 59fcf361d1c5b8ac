package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.Battlefield;
import games.referee.tank.TankSituation;

/** One tank in the middle of a tick, as a mod reads it. */
record Situation(Draft draft, TankBody tank) implements TankSituation {
    @Override
    public int id() {
        return tank.id;
    }

    @Override
    public boolean isPlayer() {
        return Body.isPlayer(tank.id);
    }

    @Override
    public int x() {
        return tank.x;
    }

    @Override
    public int y() {
        return tank.y;
    }

    @Override
    public Position cell() {
        return draft.terrain.cellAt(tank.x, tank.y);
    }

    @Override
    public Direction facing() {
        return tank.facing;
    }

    @Override
    public int hp() {
        return tank.hp;
    }

    @Override
    public boolean canDrive(Direction direction) {
        return Movement.hasRoom(draft, tank, direction);
    }

    @Override
    public Battlefield field() {
        return new Field(draft.peek());
    }
}
