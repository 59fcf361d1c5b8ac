/** The {@code World}, and a mechanic for each chapter of the rules. Start at {@code Fight}. Not exported. */
@NullMarked
package games.referee.galaxy.play;

import org.jspecify.annotations.NullMarked;
