/** The commands that study a game: {@code odds}, {@code solve} and {@code simulate}. */
@NullMarked
package games.referee.harness.lab;

import org.jspecify.annotations.NullMarked;
