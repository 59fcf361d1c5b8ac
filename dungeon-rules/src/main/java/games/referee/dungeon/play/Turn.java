package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;

/** One turn: the player acts, then the enemies, and then the player takes in who is in sight. */
public final class Turn {
    private Turn() {}

    public static World play(Rulebook rulebook, World world, DungeonAction action, Step<DungeonEvent> step) {
        Draft draft = new Draft(rulebook, world);
        if (PlayerTurn.play(draft, action, step)) {
            EnemyTurn.play(draft, step);
        }
        draft.noticeNewcomers();
        draft.turn += draft.turn == Integer.MAX_VALUE ? 0 : 1;
        return draft.freeze();
    }

    /** Takes in what is in sight, and no time. */
    public static World lookAround(Rulebook rulebook, World world) {
        Draft draft = new Draft(rulebook, world);
        draft.placePlayer(world.playerCell());
        draft.noticeNewcomers();
        return draft.freeze();
    }
}
