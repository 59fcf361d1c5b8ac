/** The English of the narrator, and of {@code stats} and {@code whereami}. Not exported. */
@NullMarked
package games.referee.galaxy.text;

import org.jspecify.annotations.NullMarked;
