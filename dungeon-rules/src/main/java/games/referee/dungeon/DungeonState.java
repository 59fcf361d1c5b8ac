package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment, with all that the player cannot see. Show the player {@link DungeonRules#view}; to look at or
 * change all of it, use {@link DungeonRules#snapshot}. It belongs with rules of the config that it was started with.
 */
public final class DungeonState {
    final int turn;
    final int floorIndex;
    final int cell;
    final Hero hero;
    final FloorState here;

    /** Every floor as it was left. The entry for the player's own floor is out of date, so that a turn copies none. */
    final Vector<FloorState> floorsAsLeft;

    final int enemiesLeft;

    /** How many enemies the player has ever seen. */
    final int sightings;

    final boolean won;

    DungeonState(
            int turn,
            int floorIndex,
            int cell,
            Hero hero,
            FloorState here,
            Vector<FloorState> floorsAsLeft,
            int enemiesLeft,
            int sightings,
            boolean won) {
        this.turn = turn;
        this.floorIndex = floorIndex;
        this.cell = cell;
        this.hero = hero;
        this.here = here;
        this.floorsAsLeft = floorsAsLeft;
        this.enemiesLeft = enemiesLeft;
        this.sightings = sightings;
        this.won = won;
    }

    /** How many turns have been played. */
    public int turn() {
        return turn;
    }

    /** The floor that the player is on, from 1. */
    public int floor() {
        return floorIndex + 1;
    }

    /** Where the player is. */
    public Position position() {
        return Cell.position(cell);
    }

    /** The player's HP. */
    public int hp() {
        return hero.hp();
    }

    /** The player's gold. */
    public int gold() {
        return hero.gold();
    }

    /** How many enemies are alive on all floors, which the player does not know. */
    public int enemiesLeft() {
        return enemiesLeft;
    }

    boolean isOver() {
        return won || hero.hp() == 0;
    }

    Vector<FloorState> floors() {
        return floorsAsLeft.update(floorIndex, here);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DungeonState that
                && turn == that.turn
                && floorIndex == that.floorIndex
                && cell == that.cell
                && sightings == that.sightings
                && won == that.won
                && hero.equals(that.hero)
                && floors().equals(that.floors());
    }

    @Override
    public int hashCode() {
        return Objects.hash(turn, floorIndex, cell, hero, here);
    }

    @Override
    public String toString() {
        return "DungeonState[turn=" + turn + ", floor=" + floor() + ", position=" + position() + ", hp=" + hp()
                + ", gold=" + gold() + ", enemiesLeft=" + enemiesLeft + "]";
    }
}
