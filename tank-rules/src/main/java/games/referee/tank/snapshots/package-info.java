/**
 * A world as plain values and back: {@code SnapshotWriter} and {@code SnapshotReader}. Start at {@code SnapshotCheck},
 * which lists the invariants.
 */
@NullMarked
package games.referee.tank.snapshots;

import org.jspecify.annotations.NullMarked;
