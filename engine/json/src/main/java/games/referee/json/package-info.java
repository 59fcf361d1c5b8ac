/**
 * JSON for any rule set, derived from its public types: {@link games.referee.json.Json} for views and events,
 * {@link games.referee.json.Configs}, {@link games.referee.json.Saves}, {@link games.referee.json.Replays} and
 * {@link games.referee.json.Fingerprints}. Everything here is safe to call from any thread.
 *
 * <p>These classes are the border. The work is done in the unexported packages, each of which may use those before it:
 * {@code tree}, {@code shapes}, {@code files} and {@code documents}.
 */
@NullMarked
package games.referee.json;

import org.jspecify.annotations.NullMarked;
