/** Variants of the four games, a file each, on the public API alone. */
@NullMarked
package games.referee.mods;

import org.jspecify.annotations.NullMarked;
