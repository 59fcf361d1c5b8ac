/** A program that measures the server, and the client that it shares with the tests. */
@NullMarked
package games.referee.server.load;

import org.jspecify.annotations.NullMarked;
