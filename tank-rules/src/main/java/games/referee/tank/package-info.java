/** A real-time tank battle. Start at {@link games.referee.tank.TankRules}. */
@NullMarked
package games.referee.tank;

import org.jspecify.annotations.NullMarked;
