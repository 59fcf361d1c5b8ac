/**
 * Java values to JSON and back, derived from their types. Start at {@code Shapes}, which finds the {@code Shape} of a
 * type. {@code Settings} follows the path of a {@code KEY=VALUE}.
 */
@NullMarked
package games.referee.json.shapes;

import org.jspecify.annotations.NullMarked;
