/**
 * The harness's entry point, and what its commands share. It knows games only through their descriptors. Start at
 * {@code Harness}, which lists the commands, and {@code Setup}, which turns flags into a game.
 */
@NullMarked
package games.referee.harness;

import org.jspecify.annotations.NullMarked;
