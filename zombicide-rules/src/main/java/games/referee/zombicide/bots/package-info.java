/** The {@code fighter} bot. Start at {@code FighterBot}. */
@NullMarked
package games.referee.zombicide.bots;

import org.jspecify.annotations.NullMarked;
