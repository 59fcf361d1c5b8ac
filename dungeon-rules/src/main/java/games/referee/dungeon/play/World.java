package games.referee.dungeon.play;

import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Layout;
import io.vavr.collection.Vector;
import java.util.Objects;

/**
 * The contents of a state. Two that play alike are equal.
 *
 * @param floor the player's floor, from 0
 * @param sightings how many enemies the player has ever seen
 */
public record World(
        int turn, int floor, int playerCell, PlayerState player, FloorState here, int sightings, Rest rest) {
    /**
     * What most turns leave as it is, so that they copy none of it.
     *
     * @param elsewhere the other floors from the top down, as they were left
     * @param enemiesLeft how many are alive on all floors
     * @param spawned how many the host has added to those of the levels
     */
    public record Rest(Layout layout, Vector<FloorState> elsewhere, int enemiesLeft, int spawned, Ending ending) {
        /** From all the floors, from the top down. */
        public static Rest of(Layout layout, Vector<FloorState> floors, int floor, int spawned, Ending ending) {
            int enemies = floors.foldLeft(0, (sum, each) -> sum + each.enemies().size());
            return new Rest(layout, floors.removeAt(floor), enemies, spawned, ending);
        }

        Rest withElsewhere(Vector<FloorState> others) {
            return new Rest(layout, others, enemiesLeft, spawned, ending);
        }

        Rest withOneSpawned() {
            return new Rest(layout, elsewhere, enemiesLeft + 1, spawned + 1, ending);
        }

        Rest withOneGone() {
            return new Rest(layout, elsewhere, enemiesLeft - 1, spawned, ending);
        }

        Rest withEnding(Ending how) {
            return new Rest(layout, elsewhere, enemiesLeft, spawned, how);
        }
    }

    public Layout layout() {
        return rest.layout;
    }

    public FloorPlan plan() {
        return rest.layout.plan(floor);
    }

    public Vector<FloorState> floors() {
        return rest.elsewhere.insert(floor, here);
    }

    public int enemiesLeft() {
        return rest.enemiesLeft;
    }

    public boolean won() {
        return rest.ending == Ending.WON || rest.ending == Ending.DECLARED_WON;
    }

    public boolean isOver() {
        return rest.ending != Ending.NONE || player.hp() == 0;
    }

    /** Leaves out the rest, which costs much to hash and seldom tells two states apart. */
    @Override
    public int hashCode() {
        return Objects.hash(turn, floor, playerCell, player, here);
    }
}
