package games.referee.dungeon.play;

import games.referee.core.ExtensionPoint;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonSituation;

/** The extension points, which the rules class publishes. */
public final class Points {
    public static final ExtensionPoint<DungeonSituation, DungeonAction> BRAIN = ExtensionPoint.named("brain");
    public static final ExtensionPoint<DungeonSituation, Iterable<? extends DungeonAction>> TILE =
            ExtensionPoint.named("tile effect");
    public static final ExtensionPoint<DungeonSituation, Iterable<? extends DungeonAction>> ITEM =
            ExtensionPoint.named("item effect");

    private Points() {}
}
