/**
 * JSON as a tree, and what can be wrong with it. Start at {@code Node}: {@code Parser} makes one and {@code Printer}
 * writes it. Every package reports a {@code Problem} by throwing a {@code Fault}.
 */
@NullMarked
package games.referee.json.tree;

import org.jspecify.annotations.NullMarked;
