/** Not exported: public only for the service loader. */
@NullMarked
package games.referee.galaxy.internal;

import org.jspecify.annotations.NullMarked;
