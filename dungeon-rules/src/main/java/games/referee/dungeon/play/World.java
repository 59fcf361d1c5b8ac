package games.referee.dungeon.play;

import io.vavr.collection.Vector;
import java.util.Objects;

/**
 * The contents of a state. Two that play alike are equal.
 *
 * @param floor the player's floor, from 0
 * @param elsewhere the other floors from the top down, as they were left, so that a turn copies none of them
 * @param enemiesLeft how many are alive on all floors
 * @param sightings how many enemies the player has ever seen
 */
public record World(
        int turn,
        int floor,
        int playerCell,
        PlayerState player,
        FloorState here,
        Vector<FloorState> elsewhere,
        int enemiesLeft,
        int sightings,
        boolean won) {
    /** From all the floors, from the top down. */
    public static World of(
            int turn, int floor, int cell, PlayerState player, Vector<FloorState> floors, int sightings, boolean won) {
        int enemies = floors.foldLeft(0, (sum, each) -> sum + each.enemies().size());
        return new World(turn, floor, cell, player, floors.get(floor), floors.removeAt(floor), enemies, sightings, won);
    }

    public Vector<FloorState> floors() {
        return elsewhere.insert(floor, here);
    }

    public boolean isOver() {
        return won || player.hp() == 0;
    }

    /** Leaves out the other floors, which cost much to hash and seldom tell two states apart. */
    @Override
    public int hashCode() {
        return Objects.hash(turn, floor, playerCell, player, here);
    }
}
