/** What the service loader needs and hosts do not. */
@NullMarked
package games.referee.tank.internal;

import org.jspecify.annotations.NullMarked;
