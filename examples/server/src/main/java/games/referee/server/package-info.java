/** Tables for any rule set, over HTTP and WebSocket. See docs/server.md. */
@NullMarked
package games.referee.server;

import org.jspecify.annotations.NullMarked;
