/** Play on a terminal, through JLine: a prompt for any game, and a full screen for the dungeon. */
@NullMarked
package games.referee.harness.terminal;

import org.jspecify.annotations.NullMarked;
