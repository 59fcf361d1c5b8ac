package games.referee.dungeon;

import games.referee.core.Perspective;
import io.vavr.collection.Seq;

/** What the player may know, for the descriptor. */
record DungeonPerspective(DungeonRules rules) implements Perspective<DungeonState, DungeonEvent> {
    @Override
    public DungeonView view(DungeonState state, int side) {
        return rules.view(state);
    }

    @Override
    public Seq<DungeonEvent> events(DungeonState before, Seq<DungeonEvent> events, DungeonState after, int side) {
        return rules.playerEvents(before, events, after);
    }
}
