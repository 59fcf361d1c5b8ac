/** Tests for rule sets. Every check throws {@link java.lang.AssertionError}, so any test framework can run it. */
@NullMarked
package games.referee.testkit;

import org.jspecify.annotations.NullMarked;
