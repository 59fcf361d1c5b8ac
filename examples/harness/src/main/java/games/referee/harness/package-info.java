/** The harness's entry point, and what its commands share. It knows games only through their descriptors. */
@NullMarked
package games.referee.harness;

import org.jspecify.annotations.NullMarked;
