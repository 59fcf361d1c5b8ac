/** Playing together, with no socket, thread or clock. */
@NullMarked
package games.referee.table;

import org.jspecify.annotations.NullMarked;
