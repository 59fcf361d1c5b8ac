/** What core shares with {@code referee-json} and the testkit. It is in no promise. */
@NullMarked
package games.referee.core.internal;

import org.jspecify.annotations.NullMarked;
