/** The board and the queries, as plain text: see {@code Board}. */
@NullMarked
package games.referee.dungeon.text;

import org.jspecify.annotations.NullMarked;
