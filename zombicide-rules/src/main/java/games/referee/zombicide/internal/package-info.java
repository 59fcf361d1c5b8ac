/** Not for hosts: what {@code ServiceLoader} needs to be public. */
@NullMarked
package games.referee.zombicide.internal;

import org.jspecify.annotations.NullMarked;
