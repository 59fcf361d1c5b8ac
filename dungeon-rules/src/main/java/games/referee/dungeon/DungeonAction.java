package games.referee.dungeon;

import games.referee.core.grid.Direction;
import java.util.Objects;

/** What the player does with a turn. The family may gain members. */
public sealed interface DungeonAction {
    /**
     * Steps to the next cell, or attacks the enemy in it. A step into a wall spends the turn.
     *
     * @param direction which way
     */
    record Move(Direction direction) implements DungeonAction {
        /** Refuses null. */
        public Move {
            Objects.requireNonNull(direction, "direction");
        }
    }

    /** Stands still. */
    record Wait() implements DungeonAction {}
}
