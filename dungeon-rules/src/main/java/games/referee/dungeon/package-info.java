/**
 * A turn-based dungeon crawler on a grid. Start at {@link games.referee.dungeon.DungeonRules}. This package is the
 * whole API: those below it are not exported, and may change in any release.
 */
@NullMarked
package games.referee.dungeon;

import org.jspecify.annotations.NullMarked;
