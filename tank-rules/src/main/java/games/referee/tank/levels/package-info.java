/**
 * Fields before play begins. Start at {@code Grid}, which says what each cell stops. {@code LevelParser} reads a file,
 * {@code LevelCheck} judges any level, {@code LevelGenerator} makes a random one, and {@code Campaign} has our five.
 */
@NullMarked
package games.referee.tank.levels;

import org.jspecify.annotations.NullMarked;
