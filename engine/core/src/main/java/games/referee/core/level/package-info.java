/** Level files as people save them: decoding, legends and problems with their places. */
@NullMarked
package games.referee.core.level;

import org.jspecify.annotations.NullMarked;
