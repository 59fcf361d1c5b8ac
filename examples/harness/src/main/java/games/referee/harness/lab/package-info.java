/**
 * The commands that study a game. Start at {@code OddsCommand}, {@code SolveCommand} or {@code SimulateCommand}: each
 * asks {@code referee-lab}, and the rest of the package turns the answer into text, JSON or a page.
 */
@NullMarked
package games.referee.harness.lab;

import org.jspecify.annotations.NullMarked;
