/** The dice game Pig, written on the public API alone. */
@NullMarked
package games.referee.pig;

import org.jspecify.annotations.NullMarked;
