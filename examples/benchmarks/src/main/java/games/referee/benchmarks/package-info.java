/** JMH benchmarks of the rule sets, and the floors that they are measured against. */
@NullMarked
package games.referee.benchmarks;

import org.jspecify.annotations.NullMarked;
