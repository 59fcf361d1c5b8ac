package games.referee.dungeon;

import games.referee.core.HostAction;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * What the player does with a turn, and what the host can do without one. A host action's {@code x} and {@code y} are a
 * column and a row of the player's floor, from 0. The family may gain members.
 */
public sealed interface DungeonAction {
    /**
     * Steps to the next cell, attacks the enemy in it, or opens its door. A step into a wall spends the turn.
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

    /** The host puts an unhurt enemy in a free cell. It acts from the next turn, after all the others. */
    record Spawn(String kind, int x, int y) implements DungeonAction, HostAction {
        /** Refuses null. */
        public Spawn {
            Objects.requireNonNull(kind, "kind");
        }
    }

    /** The host takes away the enemy in a cell without killing it; or the item, if no enemy is there. */
    record Remove(int x, int y) implements DungeonAction, HostAction {}

    /** The host takes HP from the creature in a cell, which may die of it. */
    record Damage(int x, int y, int amount) implements DungeonAction, HostAction {}

    /** The host gives HP to the creature in a cell, up to its maximum. */
    record Heal(int x, int y, int amount) implements DungeonAction, HostAction {}

    /** The host lays an item in a cell that has none: one of the game's, such as {@code potion}, or a mod's. */
    record Place(String item, int x, int y) implements DungeonAction, HostAction {
        /** Refuses null. */
        public Place {
            Objects.requireNonNull(item, "item");
        }
    }

    /** The host hands the player an item, as if it had been picked up. */
    record Give(String item) implements DungeonAction, HostAction {
        /** Refuses null. */
        public Give {
            Objects.requireNonNull(item, "item");
        }
    }

    /** The host changes a cell to a kind such as {@code floor}, {@code wall}, {@code door} or a mod's. */
    record SetCell(int x, int y, String kind) implements DungeonAction, HostAction {
        /** Refuses null. */
        public SetCell {
            Objects.requireNonNull(kind, "kind");
        }
    }

    /**
     * The host moves a creature to a free cell. It takes no stairs, picks up nothing and sets off nothing there.
     *
     * @param from the creature's cell; none for the player
     */
    record Teleport(Option<Position> from, int x, int y) implements DungeonAction, HostAction {
        /** Refuses null. */
        public Teleport {
            Objects.requireNonNull(from, "from");
        }

        /** Moves the player. */
        public Teleport(int x, int y) {
            this(Option.none(), x, y);
        }
    }

    /** The host ends the game. */
    record End(boolean won) implements DungeonAction, HostAction {}
}
