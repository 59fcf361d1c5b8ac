/** The commands {@code play} and {@code replay}: a session, who drives it, and how it is printed and saved. */
@NullMarked
package games.referee.harness.play;

import org.jspecify.annotations.NullMarked;
