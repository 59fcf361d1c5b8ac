/** The {@code browser} command, which serves the playground's static files. */
@NullMarked
package games.referee.harness.browser;

import org.jspecify.annotations.NullMarked;
