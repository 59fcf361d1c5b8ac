/** The commands that serve the playground. */
@NullMarked
package games.referee.harness.browser;

import org.jspecify.annotations.NullMarked;
