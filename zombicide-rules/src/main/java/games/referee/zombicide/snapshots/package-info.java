/** A state as plain values and back, with the invariants that a stored game must meet. Start at {@code SnapshotReader}. */
@NullMarked
package games.referee.zombicide.snapshots;

import org.jspecify.annotations.NullMarked;
