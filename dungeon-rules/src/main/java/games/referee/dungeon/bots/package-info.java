/** The game's own bot, which plays from the view alone. Start at {@code ExplorerBot}. */
@NullMarked
package games.referee.dungeon.bots;

import org.jspecify.annotations.NullMarked;
