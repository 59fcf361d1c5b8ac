/** A Jackson databind module over {@code referee-json}: {@link games.referee.jackson.RefereeModule}. */
@NullMarked
package games.referee.jackson;

import org.jspecify.annotations.NullMarked;
