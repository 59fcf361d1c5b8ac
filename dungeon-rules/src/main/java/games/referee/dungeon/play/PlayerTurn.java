package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.levels.Cell;

/** The player's half of a turn. */
final class PlayerTurn {
    private PlayerTurn() {}

    /** Carries out the action, and says whether the enemies act after it. */
    static boolean play(Draft draft, DungeonAction action, Step<DungeonEvent> step) {
        if (action instanceof DungeonAction.Move move) {
            return go(draft, move.direction(), step);
        }
        step.emit(new DungeonEvent.PlayerWaited());
        return true;
    }

    private static boolean go(Draft draft, Direction direction, Step<DungeonEvent> step) {
        int target = Cell.step(draft.playerCell, direction);
        if (!draft.here.isOpen(target)) {
            Tiles.bump(draft, direction, step);
            return true;
        }
        int enemy = draft.here.enemyAt(target);
        if (enemy != FloorDraft.NOBODY) {
            Combat.playerAttacks(draft, enemy, step);
            return true;
        }
        draft.placePlayer(target);
        step.emit(new DungeonEvent.PlayerMoved(direction, Cell.x(target), Cell.y(target)));
        boolean tookStairs = Stairways.take(draft, step);
        Items.pickUp(draft, step);
        // An item may have moved the player on, or ended the game.
        if (!tookStairs && draft.playerCell == target && !draft.isOver()) {
            Tiles.enter(draft, Draft.PLAYER, target, draft.here.groundAt(target), step);
        }
        return !tookStairs;
    }
}
