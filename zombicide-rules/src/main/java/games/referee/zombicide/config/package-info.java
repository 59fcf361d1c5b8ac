/** What a config may hold, the rules for names, the board, and the parts of the presets. Start at {@code ConfigCheck}. */
@NullMarked
package games.referee.zombicide.config;

import org.jspecify.annotations.NullMarked;
