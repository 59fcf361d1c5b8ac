/** The field as text, for a console: see {@code Board}. */
@NullMarked
package games.referee.tank.text;

import org.jspecify.annotations.NullMarked;
