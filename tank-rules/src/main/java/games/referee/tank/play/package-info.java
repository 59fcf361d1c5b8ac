/**
 * The state's contents and the mechanics. Start at {@code Tick}, which calls the others in order. Each changes a
 * {@code Draft}, the working copy of a {@code World}. A class that ends in {@code State} is one thing on the field.
 */
@NullMarked
package games.referee.tank.play;

import org.jspecify.annotations.NullMarked;
