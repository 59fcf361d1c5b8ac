package games.referee.tank;

import games.referee.core.grid.Position;
import io.vavr.collection.Seq;

/** What a mod can read of the field, with nothing hidden. No call costs more on a larger map. Only the game implements it. */
public interface Battlefield {
    /** The ticks played. */
    int tick();

    /** How many cells there are across. */
    int columns();

    /** How many cells there are down. */
    int rows();

    /** The name of a cell's kind, such as {@code empty} or {@code water}; {@code outside} beyond the edge. */
    String kindAt(int column, int row);

    /** The column and row of a point in field units, such as a tank's centre or an event's place. */
    Position cellAt(int x, int y);

    /** The players, destroyed ones too. */
    Seq<PlayerTank> players();

    /** The enemies, by id. */
    Seq<EnemyTank> enemies();
}
