/** The state's contents, a {@code World}, and the mechanics, which change a {@code Draft} of it. Start at {@code PlayerTurn}. */
@NullMarked
package games.referee.zombicide.play;

import org.jspecify.annotations.NullMarked;
