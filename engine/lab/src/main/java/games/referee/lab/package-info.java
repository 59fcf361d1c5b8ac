/**
 * Studies any rule set through its rules alone: the odds of one action, a solver for small games, bots, and
 * simulation.
 */
@NullMarked
package games.referee.lab;

import org.jspecify.annotations.NullMarked;
