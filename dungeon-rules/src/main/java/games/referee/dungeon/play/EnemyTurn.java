package games.referee.dungeon.play;

import games.referee.core.Hook;
import games.referee.core.Step;
import games.referee.core.grid.Direction;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonSituation;
import games.referee.dungeon.levels.Cell;
import org.jspecify.annotations.Nullable;

/** The enemies' half of a turn: each on the player's floor acts, seen or not, in the reading order of the level. */
final class EnemyTurn {
    private static final Direction[] BY_FACE = {Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT};

    private EnemyTurn() {}

    static void act(Draft draft, int slot, Step<DungeonEvent> step) {
        int cell = draft.here.cellOf(slot);
        if (cell == Cell.NOWHERE || draft.isOver()) {
            return;
        }
        Direction direction = choose(draft, slot, cell, step);
        if (direction != null) {
            go(draft, slot, direction, step);
        }
    }

    /** Null to stay. */
    private static @Nullable Direction choose(Draft draft, int slot, int cell, Step<DungeonEvent> step) {
        Breed breed = draft.breedOf(slot);
        Behaviour behaviour = breed.behaviour();
        Hook<DungeonSituation, DungeonAction> brain = breed.brain();
        if (brain != null) {
            return think(draft, slot, brain, step);
        } else if (behaviour == Behaviour.WANDER) {
            return BY_FACE[step.die(4) - 1];
        }
        boolean reacts = behaviour != Behaviour.STAND && Cell.within(breed.range(), cell, draft.playerCell);
        return reacts ? fleeOrChase(draft, cell, behaviour) : null;
    }

    private static @Nullable Direction think(
            Draft draft, int slot, Hook<DungeonSituation, DungeonAction> brain, Step<DungeonEvent> step) {
        DungeonAction answer = brain.ask(new Situation(draft, slot), step);
        if (answer instanceof DungeonAction.Move move) {
            return move.direction();
        } else if (answer instanceof DungeonAction.Wait) {
            return null;
        }
        throw brain.nonsense("it answered with " + answer + ", which is neither a move nor a wait");
    }

    /** Both go along the axis on which the two are farther apart. One that flees tries no other, so it can be cornered. */
    private static Direction fleeOrChase(Draft draft, int cell, Behaviour behaviour) {
        int dx = Cell.x(draft.playerCell) - Cell.x(cell);
        int dy = Cell.y(draft.playerCell) - Cell.y(cell);
        Direction across = dx > 0 ? Direction.RIGHT : Direction.LEFT;
        Direction along = dy > 0 ? Direction.DOWN : Direction.UP;
        Direction toward = Math.abs(dx) >= Math.abs(dy) ? across : along;
        if (behaviour == Behaviour.FLEE) {
            return toward.opposite();
        }
        boolean goesRound = dx != 0 && dy != 0 && !draft.here.isFree(Cell.step(cell, toward));
        return goesRound ? (toward == across ? along : across) : toward;
    }

    /** Steps, attacks the player who is in the way, or stays if anything else is. */
    private static void go(Draft draft, int slot, Direction direction, Step<DungeonEvent> step) {
        int target = Cell.step(draft.here.cellOf(slot), direction);
        char ground = draft.here.groundAt(target);
        // The move comes first: the JIT inlines in order and up to a limit, which a fight alone would use up.
        if (!draft.here.plan.palette().isSolid(ground) && draft.creatureAt(target) == FloorDraft.NOBODY) {
            draft.here.move(slot, target);
            int id = draft.here.enemy(slot).id();
            step.emit(new DungeonEvent.EnemyMoved(id, direction, Cell.x(target), Cell.y(target)));
            Tiles.enter(draft, slot, target, ground, step);
        } else if (target == draft.playerCell) {
            Combat.enemyAttacks(draft, slot, step);
        }
    }
}
