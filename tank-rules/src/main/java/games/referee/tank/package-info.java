/**
 * A real-time tank battle. Start at {@link games.referee.tank.TankRules}, which plays {@link games.referee.tank.TankAction}s
 * under a {@link games.referee.tank.TankConfig}. {@link games.referee.tank.TankLevels} reads level files. This package is
 * the whole API: those below it are not exported, and may change in any release.
 */
@NullMarked
package games.referee.tank;

import org.jspecify.annotations.NullMarked;
