package games.referee.dungeon.levels;

import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A persistent set of cells, as bits in a tree of fixed depth: 4 × 16 blocks, of 8 × 8 tiles, of 64 × 16 cells. Adding
 * copies only the tiles that change and the path to them, so its cost does not depend on the size of the map.
 */
public final class CellSet {
    private static final int TILE_ROWS = 16;
    private static final int SIDE = 2_048;

    public static final CellSet EMPTY = new CellSet(new long[0][][]);

    /** Takes a run of cells in one row, with both ends included. */
    @FunctionalInterface
    public interface RunConsumer {
        void accept(int y, int fromX, int toX);
    }

    /** An empty block or tile is null, and no array ends in one, so equal sets have equal trees and small maps small ones. */
    private final long[][][] blocks;

    /** Kept once known, as exact odds hash thousands of states that share one set. */
    private int hash;

    private CellSet(long[][][] blocks) {
        this.blocks = blocks;
    }

    // Columns and rows count from the ring outside the map, so they are x + 1 and y + 1.
    private static int blockOf(int column, int row) {
        return (row >> 7) * 4 + (column >> 9);
    }

    private static int tileOf(int column, int row) {
        return ((row >> 4) & 7) * 8 + ((column >> 6) & 7);
    }

    private static long word(long[][][] blocks, int column, int row) {
        long[] tile = child(child(blocks, blockOf(column, row)), tileOf(column, row));
        return tile == null ? 0 : tile[row % TILE_ROWS];
    }

    private static <T> @Nullable T child(T @Nullable [] node, int index) {
        return node == null || index >= node.length ? null : node[index];
    }

    private static boolean contains(long[][][] blocks, int cell) {
        int column = Cell.x(cell) + 1;
        return (word(blocks, column, Cell.y(cell) + 1) & (1L << column)) != 0;
    }

    public boolean contains(int cell) {
        return contains(blocks, cell);
    }

    public CellSet with(int cell) {
        Editor editor = edit();
        editor.add(cell);
        return editor.freeze();
    }

    /** How many of its cells the other lacks. */
    public int countOutside(CellSet other) {
        int[] count = {0};
        forEach(cell -> count[0] += other.contains(cell) ? 0 : 1);
        return count[0];
    }

    public Editor edit() {
        return new Editor(this);
    }

    /** Gives the longest runs, in reading order. */
    public void forEachRun(RunConsumer action) {
        for (int top = 0; top < SIDE; top += TILE_ROWS) {
            int end = endOfTiles(top);
            for (int row = top; end > 0 && row < top + TILE_ROWS; row++) {
                forEachRunIn(row, end, action);
            }
        }
    }

    /** The column at which a row's last tile ends, or 0. Most sets are small, and most of the tree is empty. */
    private int endOfTiles(int row) {
        int end = SIDE;
        while (end > 0) {
            long[][] block = child(blocks, blockOf(end - 1, row));
            if (child(block, tileOf(end - 1, row)) != null) {
                break;
            }
            end -= block == null ? 8 * Long.SIZE : Long.SIZE;
        }
        return end;
    }

    private void forEachRunIn(int row, int end, RunConsumer action) {
        int start = 0;
        long carry = 0;
        for (int column = 0; column < end || carry != 0; column += Long.SIZE) {
            long word = word(blocks, column, row);
            for (long edges = word ^ ((word << 1) | carry); edges != 0; edges &= edges - 1) {
                int bit = Long.numberOfTrailingZeros(edges);
                if ((word & (1L << bit)) != 0) {
                    start = column + bit;
                } else {
                    action.accept(row - 1, start - 1, column + bit - 2);
                }
            }
            carry = word >>> (Long.SIZE - 1);
        }
    }

    /** Gives the cells in reading order. */
    public void forEach(IntConsumer action) {
        forEachRun((y, fromX, toX) -> {
            for (int x = fromX; x <= toX; x++) {
                action.accept(Cell.of(x, y));
            }
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellSet that && allAlike(blocks, that.blocks, (a, b) -> allAlike(a, b, Arrays::equals));
    }

    /** TeaVM's {@code Arrays.deepEquals} takes no two arrays of longs as equal. */
    private static <T> boolean allAlike(T @Nullable [] ours, T @Nullable [] theirs, BiPredicate<T, T> areAlike) {
        if (ours == theirs || ours == null || theirs == null || ours.length != theirs.length) {
            return ours == theirs;
        }
        for (int i = 0; i < ours.length; i++) {
            if (!areAlike.test(ours[i], theirs[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = Arrays.deepHashCode(blocks);
            hash = known;
        }
        return known;
    }

    /** Adds cells in place, copying each shared array the first time that it must change. */
    public static final class Editor {
        private final CellSet original;
        private long[][][] blocks;

        private Editor(CellSet original) {
            this.original = original;
            this.blocks = original.blocks;
        }

        public boolean contains(int cell) {
            return CellSet.contains(blocks, cell);
        }

        public void add(int cell) {
            addRun(Cell.y(cell), Cell.x(cell), Cell.x(cell));
        }

        public void addRun(int y, int fromX, int toX) {
            int last = toX + 1;
            for (int column = fromX + 1; column <= last; column = (column | 63) + 1) {
                long bits = (-1L << column) & (-1L >>> (63 - (Math.min(last, column | 63) & 63)));
                if ((word(blocks, column, y + 1) & bits) != bits) {
                    ownTile(blockOf(column, y + 1), tileOf(column, y + 1))[(y + 1) % TILE_ROWS] |= bits;
                }
            }
        }

        private long[] ownTile(int block, int tile) {
            if (blocks == original.blocks || block >= blocks.length) {
                blocks = Arrays.copyOf(blocks, Math.max(blocks.length, block + 1));
            }
            long[][] shared = child(original.blocks, block);
            long[][] tiles = blocks[block];
            if (tiles == null) {
                blocks[block] = new long[tile + 1][];
            } else if (tiles == shared || tile >= tiles.length) {
                blocks[block] = Arrays.copyOf(tiles, Math.max(tiles.length, tile + 1));
            }
            long[] sharedTile = child(shared, tile);
            if (blocks[block][tile] == sharedTile) {
                blocks[block][tile] = sharedTile == null ? new long[TILE_ROWS] : sharedTile.clone();
            }
            return blocks[block][tile];
        }

        /** The set so far. Nothing may be added afterwards. */
        public CellSet freeze() {
            return blocks == original.blocks ? original : new CellSet(blocks);
        }
    }
}
