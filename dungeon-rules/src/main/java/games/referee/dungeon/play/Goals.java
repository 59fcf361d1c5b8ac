package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.Goal;

/** What finishes a floor that has no stairs down. */
final class Goals {
    private Goals() {}

    static void enemyGone(Draft draft, Step<DungeonEvent> step) {
        draft.rest = draft.rest.withOneGone();
        if (draft.rest.enemiesLeft() == 0
                && draft.rulebook.config().goal() == Goal.KILL
                && !draft.rest.layout().hasExit()) {
            draft.end(Ending.WON, step);
        }
    }

    /** At the end of a step: wins a game that has been explored, or leads down from a floor that is finished. */
    static void settle(Draft draft, Step<DungeonEvent> step) {
        FloorDraft here = draft.here;
        if (here.plan.hasStairsDown() || here.changes.goalMet() || draft.isOver()) {
            return;
        }
        Goal goal = draft.rulebook.config().goal();
        boolean isExplored = goal == Goal.EXPLORE && here.changes.unexplored() == 0;
        if (draft.rest.layout().isLast(draft.floor)) {
            if (isExplored) {
                draft.end(Ending.WON, step);
            }
        } else if (isExplored || (goal == Goal.KILL && here.living() == 0)) {
            here.changes = here.changes.withGoalMet();
            step.emit(new DungeonEvent.GoalMet(goal, draft.floor + 1));
            Stairways.openDown(draft, step);
            Items.pickUp(draft, step);
        }
    }
}
