/** A turn-based dungeon crawler. */
module games.referee.dungeon {
    requires transitive games.referee.core;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports games.referee.dungeon;

    provides games.referee.core.RuleSetProvider with
            games.referee.dungeon.internal.DungeonProvider;
}
