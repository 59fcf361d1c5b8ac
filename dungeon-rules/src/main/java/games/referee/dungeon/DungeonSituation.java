package games.referee.dungeon;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.control.Option;

/**
 * What a brain or an effect is told of one creature: the enemy that is to move, whoever stepped onto a cell, or the player
 * who picked up an item. It holds only for the call, so do not keep it. Only the game implements it.
 */
public interface DungeonSituation {
    /** The enemy's id in the rules' own events; 0 for the player. */
    int id();

    /** Whether it is the player. */
    boolean isPlayer();

    /** The name of its kind; {@code player} for the player. */
    String kind();

    /** Where it is. */
    Position cell();

    /** The HP that it has left. */
    int hp();

    /** Its HP when unhurt. */
    int maxHp();

    /** Whether it is in the player's sight, and so has the player in its own. */
    boolean seesPlayer();

    /**
     * The first step of a shortest way to the player, round anything solid and never farther from the player than the
     * enemy's {@link EnemyKind#range}. None if there is no such way, if other enemies fill every such step, or for the player.
     */
    Option<Direction> wayToPlayer();

    /** The floor at this moment of the turn. */
    FloorMap map();
}
