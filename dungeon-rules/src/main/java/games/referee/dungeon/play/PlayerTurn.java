package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.levels.Cell;
import io.vavr.control.Option;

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
            step.emit(new DungeonEvent.PlayerBlocked(direction));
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
        pickUp(draft, step);
        return !tookStairs;
    }

    private static void pickUp(Draft draft, Step<DungeonEvent> step) {
        Option<ItemKind> found = draft.here.take(draft.playerCell);
        if (found.isDefined()) {
            ItemKind item = found.get();
            int before = draft.player.raisedBy(item);
            draft.player = draft.player.having(item, draft.rulebook.config());
            int total = draft.player.raisedBy(item);
            step.emit(new DungeonEvent.ItemPickedUp(
                    item, Cell.x(draft.playerCell), Cell.y(draft.playerCell), total - before, total));
        }
    }
}
