/** Start at {@code HunterBot}. It follows a {@code Route} to its target, unless {@code Danger} sees a shell coming. */
@NullMarked
package games.referee.tank.bots;

import org.jspecify.annotations.NullMarked;
