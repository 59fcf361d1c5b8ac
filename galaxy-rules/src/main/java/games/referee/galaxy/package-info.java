/** Galaxy Warriors. Start at {@link games.referee.galaxy.GalaxyRules}. */
@NullMarked
package games.referee.galaxy;

import org.jspecify.annotations.NullMarked;
