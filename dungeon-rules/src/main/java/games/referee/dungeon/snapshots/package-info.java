/** From a state to its snapshot and back. The invariants are in {@code SnapshotReader}. */
@NullMarked
package games.referee.dungeon.snapshots;

import org.jspecify.annotations.NullMarked;
