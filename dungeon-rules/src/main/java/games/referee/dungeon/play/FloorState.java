package games.referee.dungeon.play;

import games.referee.dungeon.levels.CellSet;

/**
 * What play has made of one floor.
 *
 * @param emptied the cells whose items have been picked up
 * @param leftBy the stairs that the player left by; nowhere if the plan would bring the player back to them anyway
 */
public record FloorState(Enemies enemies, CellSet seen, CellSet emptied, int leftBy) {}
