package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.control.Option;

/** All that is on the player's floor, seen or not, for a mod or a host to ask about. Only the game implements it. */
public interface FloorMap {
    /** The number of columns. */
    int width();

    /** The number of rows. */
    int height();

    /** Where the player is. */
    Position player();

    /** The kind of a cell, as {@code set-cell} names it; {@code outside} if it is off the map. */
    String kindAt(Position cell);

    /** Whether a creature could be put there: it is on the map, is not solid, and has no creature. */
    boolean isFree(Position cell);

    /** The kind of the enemy in a cell. */
    Option<String> enemyAt(Position cell);

    /** The kind of the item in a cell. */
    Option<String> itemAt(Position cell);
}
