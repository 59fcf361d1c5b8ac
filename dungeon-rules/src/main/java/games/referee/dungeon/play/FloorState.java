package games.referee.dungeon.play;

import games.referee.dungeon.levels.CellSet;

/** What play has made of one floor. */
public record FloorState(Enemies enemies, CellSet seen, Changes changes) {}
