/**
 * Text to and from files. Start at {@code Disk}. {@code FileReplacement} is why a kill never loses a save.
 */
@NullMarked
package games.referee.json.files;

import org.jspecify.annotations.NullMarked;
