package games.referee.dungeon.play;

import games.referee.core.Hook;
import games.referee.core.Step;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonSituation;

/** What a kind of cell or of item does, by its name. */
record Effect(String kind, Hook<DungeonSituation, Iterable<? extends DungeonAction>> hook) {
    /** Asks for its host actions, and carries them out at once. */
    void run(Draft draft, int slot, Step<DungeonEvent> step) {
        hook.<DungeonAction>carryOut(
                hook.ask(new Situation(draft, slot), step),
                step,
                action ->
                        HostCheck.check(draft, action).onEmpty(() -> HostActions.carryOut(draft, action, kind, step)));
    }
}
