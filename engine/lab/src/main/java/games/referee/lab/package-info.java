/**
 * Studies any rule set through its rules alone. Start at {@link games.referee.lab.Odds}, {@link
 * games.referee.lab.Solver}, {@link games.referee.lab.Simulation} or {@link games.referee.lab.Bots}.
 */
@NullMarked
package games.referee.lab;

import org.jspecify.annotations.NullMarked;
