/** Not part of the API. */
@NullMarked
package games.referee.dungeon.internal;

import org.jspecify.annotations.NullMarked;
