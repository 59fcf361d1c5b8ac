package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;

/** One turn: the player acts, then the enemies, and then the player takes in who is in sight. */
public final class Turn {
    private Turn() {}

    public static World play(Rulebook rulebook, World world, DungeonAction action, Step<DungeonEvent> step) {
        // The player is one more actor of the fold, so that exact odds merge what follows from different first blows.
        Draft draft = step.fold(
                new Draft(rulebook, world),
                1 + world.here().enemies().size(),
                (each, actor) -> {
                    if (actor > 0 && !each.enemiesWait) {
                        EnemyTurn.act(each, actor - 1, step);
                    } else if (actor == 0) {
                        each.enemiesWait = !PlayerTurn.play(each, action, step);
                    }
                },
                Draft::pause,
                Draft.Paused::resume);
        draft.turn += draft.turn == Integer.MAX_VALUE ? 0 : 1;
        return finish(draft, step);
    }

    /** How every step ends, the host's too. */
    static World finish(Draft draft, Step<DungeonEvent> step) {
        Goals.settle(draft, step);
        draft.noticeNewcomers();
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
