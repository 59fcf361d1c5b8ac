package games.referee.dungeon;

import games.referee.core.grid.Direction;

/** The enemies' half of a turn: each on the player's floor acts, seen or not, in the reading order of the level. */
final class EnemyTurn {
    private static final Direction[] BY_FACE = {Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT};

    private EnemyTurn() {}

    static void play(Turn turn) {
        LiveFloor floor = turn.floor;
        for (int slot = 0; slot < floor.plan.enemyCount() && !turn.isOver(); slot++) {
            int cell = floor.cellOf(slot);
            if (cell == Cell.NOWHERE) {
                continue;
            }
            EnemyKind kind = floor.plan.kindOf(slot);
            Behaviour behaviour = kind.behaviour();
            if (behaviour == Behaviour.WANDER) {
                step(turn, slot, BY_FACE[turn.step.die(4) - 1]);
            } else if (behaviour != Behaviour.STAND && Cell.within(kind.range(), cell, turn.player)) {
                react(turn, slot, behaviour);
            }
        }
    }

    /** Both go along the axis on which the two are farther apart. One that flees tries no other, so it can be cornered. */
    private static void react(Turn turn, int slot, Behaviour behaviour) {
        int dx = Cell.x(turn.player) - Cell.x(turn.floor.cellOf(slot));
        int dy = Cell.y(turn.player) - Cell.y(turn.floor.cellOf(slot));
        Direction across = dx > 0 ? Direction.RIGHT : Direction.LEFT;
        Direction along = dy > 0 ? Direction.DOWN : Direction.UP;
        boolean isSideways = Math.abs(dx) >= Math.abs(dy);
        Direction toward = isSideways ? across : along;
        if (behaviour == Behaviour.FLEE) {
            step(turn, slot, toward.opposite());
        } else if (!step(turn, slot, toward) && dx != 0 && dy != 0) {
            step(turn, slot, isSideways ? along : across);
        }
    }

    /** Steps, or attacks the player who is in the way. Says whether it did either. */
    private static boolean step(Turn turn, int slot, Direction direction) {
        int target = Cell.step(turn.floor.cellOf(slot), direction);
        if (target == turn.player) {
            Combat.enemyAttacks(turn, slot);
            return true;
        }
        if (!turn.floor.isFree(target)) {
            return false;
        }
        turn.floor.move(slot, target);
        turn.step.emit(
                new DungeonEvent.EnemyMoved(turn.floor.plan.idOf(slot), direction, Cell.x(target), Cell.y(target)));
        return true;
    }
}
