/** The {@code dice} command. */
@NullMarked
package games.referee.harness.dice;

import org.jspecify.annotations.NullMarked;
