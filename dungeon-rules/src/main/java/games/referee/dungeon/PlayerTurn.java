package games.referee.dungeon;

import games.referee.core.grid.Direction;
import io.vavr.control.Option;

/** The player's half of a turn. */
final class PlayerTurn {
    private static final DungeonEvent WAITED = new DungeonEvent.PlayerWaited();

    private PlayerTurn() {}

    /** Carries out the action, and says whether the enemies act after it. */
    static boolean play(Turn turn, DungeonAction action) {
        if (action instanceof DungeonAction.Move move) {
            return step(turn, move.direction());
        }
        turn.step.emit(WAITED);
        return true;
    }

    private static boolean step(Turn turn, Direction direction) {
        int target = Cell.step(turn.player, direction);
        if (!turn.floor.plan.isOpen(target)) {
            turn.step.emit(new DungeonEvent.PlayerBlocked(direction));
            return true;
        }
        int enemy = turn.floor.enemyAt(target);
        if (enemy != LiveFloor.NOBODY) {
            Combat.playerAttacks(turn, enemy);
            return true;
        }
        turn.placePlayer(target);
        turn.step.emit(new DungeonEvent.PlayerMoved(direction, Cell.x(target), Cell.y(target)));
        boolean tookStairs = Stairways.take(turn);
        pickUp(turn);
        return !tookStairs;
    }

    private static void pickUp(Turn turn) {
        Option<ItemKind> found = turn.floor.take(turn.player);
        if (found.isDefined()) {
            ItemKind item = found.get();
            int before = turn.hero.raisedBy(item);
            turn.hero = turn.hero.having(item, turn.dungeon.config());
            int total = turn.hero.raisedBy(item);
            turn.step.emit(new DungeonEvent.ItemPickedUp(
                    item, Cell.x(turn.player), Cell.y(turn.player), total - before, total));
        }
    }
}
