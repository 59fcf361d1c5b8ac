/** Small games with known answers, a file each. Start with {@code TicTacToe}. */
@NullMarked
package games.referee.tabletop;

import org.jspecify.annotations.NullMarked;
