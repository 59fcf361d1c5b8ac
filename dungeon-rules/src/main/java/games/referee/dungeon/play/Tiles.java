package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Glyphs;

/** Cells that do something: doors, and those with an effect. */
final class Tiles {
    private Tiles() {}

    /** The player walks into a solid cell. */
    static void bump(Draft draft, Direction direction, Step<DungeonEvent> step) {
        int cell = Cell.step(draft.playerCell, direction);
        char ground = draft.here.groundAt(cell);
        boolean isLocked = ground == Glyphs.LOCKED_DOOR;
        if (isLocked && draft.player.keys() == 0) {
            step.emit(new DungeonEvent.DoorHeld(Cell.x(cell), Cell.y(cell)));
        } else if (isLocked || ground == Glyphs.DOOR) {
            draft.player = draft.player.withKeys(draft.player.keys() - (isLocked ? 1 : 0));
            step.emit(new DungeonEvent.DoorOpened(Cell.x(cell), Cell.y(cell), isLocked));
            change(draft, cell, Glyphs.OPEN_DOOR, step);
        } else {
            step.emit(new DungeonEvent.PlayerBlocked(direction));
        }
    }

    /** Sets off the cell that a creature has just stepped onto. */
    static void enter(Draft draft, int slot, int cell, char ground, Step<DungeonEvent> step) {
        Effect effect = ground == Glyphs.FLOOR ? null : draft.rulebook.effectOf(ground);
        if (effect != null) {
            step.emit(new DungeonEvent.CellEntered(effect.kind(), Cell.x(cell), Cell.y(cell), slot == Draft.PLAYER));
            effect.run(draft, slot, step);
        }
    }

    static void change(Draft draft, int cell, char ground, Step<DungeonEvent> step) {
        draft.setGround(cell, ground);
        step.emit(new DungeonEvent.CellChanged(Cell.x(cell), Cell.y(cell), draft.here.nameOf(ground)));
    }
}
