/** A turn-based dungeon crawler on a grid. Start at {@link games.referee.dungeon.DungeonRules}. */
@NullMarked
package games.referee.dungeon;

import org.jspecify.annotations.NullMarked;
