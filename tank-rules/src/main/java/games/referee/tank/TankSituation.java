package games.referee.tank;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;

/**
 * What a brain or an effect is told of one tank: the enemy that is to move, the tank that drove onto a cell, or the player
 * who took a power-up. It holds only for the call, so do not keep it. Only the game implements it.
 */
public interface TankSituation {
    /** The tank's id. */
    int id();

    /** Whether the tank is a player's. */
    boolean isPlayer();

    /** Its centre's x, in field units. */
    int x();

    /** Its centre's y. */
    int y();

    /** The column and row of its centre. */
    Position cell();

    /** The way that it faces. */
    Direction facing();

    /** The hits that would destroy it. */
    int hp();

    /** Whether there is any room straight ahead of it in that direction. */
    boolean canDrive(Direction direction);

    /** The field at this moment of the tick. */
    Battlefield field();
}
