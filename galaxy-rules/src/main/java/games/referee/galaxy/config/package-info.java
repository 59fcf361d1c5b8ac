/** What a config must keep to. Start at {@code ConfigCheck}. Not exported. */
@NullMarked
package games.referee.galaxy.config;

import org.jspecify.annotations.NullMarked;
