package games.referee.dungeon;

import games.referee.core.grid.Position;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.play.Survey;
import games.referee.dungeon.play.World;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment, with all that the player cannot see. Show the player {@link DungeonRules#view}; to look at or
 * change all of it, use {@link DungeonRules#snapshot}. It belongs with rules of the config that it was started with.
 */
public final class DungeonState {
    final World world;

    DungeonState(World world) {
        this.world = world;
    }

    /** How many turns have been played. */
    public int turn() {
        return world.turn();
    }

    /** The floor that the player is on, from 1. */
    public int floor() {
        return world.floor() + 1;
    }

    /** Where the player is. */
    public Position position() {
        return Cell.position(world.playerCell());
    }

    /** The player's HP. */
    public int hp() {
        return world.player().hp();
    }

    /** The player's gold. */
    public int gold() {
        return world.player().gold();
    }

    /** How many enemies are alive on all floors, which the player does not know. */
    public int enemiesLeft() {
        return world.enemiesLeft();
    }

    /** How many keys the player has. */
    public int keys() {
        return world.player().keys();
    }

    /** The player's floor as it began, which in a generated dungeon is in no config. */
    public DungeonLevel level() {
        return world.layout().levels().get(world.floor());
    }

    /** The player's floor as it now is. */
    public FloorMap map() {
        return Survey.of(world);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DungeonState that && world.equals(that.world);
    }

    @Override
    public int hashCode() {
        return world.hashCode();
    }

    @Override
    public String toString() {
        return "DungeonState[turn=" + turn() + ", floor=" + floor() + ", position=" + position() + ", hp=" + hp()
                + ", gold=" + gold() + ", enemiesLeft=" + enemiesLeft() + "]";
    }
}
