/**
 * Tests for rule sets. Start at {@link games.referee.testkit.Laws} or {@link games.referee.testkit.Scenario}. Every check
 * throws {@link java.lang.AssertionError}, so any test framework can run it.
 */
@NullMarked
package games.referee.testkit;

import org.jspecify.annotations.NullMarked;
