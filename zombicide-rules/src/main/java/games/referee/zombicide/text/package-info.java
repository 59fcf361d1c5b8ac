/** The game in English: the board, the history, and words that messages share. Start at {@code Board}. */
@NullMarked
package games.referee.zombicide.text;

import org.jspecify.annotations.NullMarked;
