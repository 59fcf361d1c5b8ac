/**
 * The state's contents, {@code World}, and the mechanics, which change a {@code Draft} of it. Start at {@code Turn}.
 */
@NullMarked
package games.referee.dungeon.play;

import org.jspecify.annotations.NullMarked;
