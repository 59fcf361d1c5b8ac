/**
 * Saves and replays as they are stored. Start at {@code Document}, whose components are the format. {@code History}
 * records a match, {@code Playback} plays it again, and {@code KeyPaths} tells a lost key from a new one.
 */
@NullMarked
package games.referee.json.documents;

import org.jspecify.annotations.NullMarked;
