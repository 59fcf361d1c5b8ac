/** Rules as pure functions: state, action and RNG in; a rejection, or new state, events and RNG out. */
@NullMarked
package games.referee.core;

import org.jspecify.annotations.NullMarked;
