/** Not exported: public only for the service loader. */
@NullMarked
package games.referee.testkit.internal;

import org.jspecify.annotations.NullMarked;
