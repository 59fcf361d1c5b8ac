/** What a config may hold. {@code Limits} has the bounds, and {@code ConfigCheck} holds one part against another. */
@NullMarked
package games.referee.tank.config;

import org.jspecify.annotations.NullMarked;
