package games.referee.dungeon.levels;

import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.jspecify.annotations.Nullable;

/** A persistent map from cells to the codes of a {@link Palette}. Its costs depend on its own size alone. */
public final class CellMap {
    /** What a cell has that is not in the map. */
    public static final char NONE = 0;

    public static final CellMap EMPTY = new CellMap(TreeMap.empty(), CellSet.EMPTY, 0);

    private final SortedMap<Integer, Character> codes;

    /** Every cell that has ever been in it, so that asking for any other takes constant time. */
    private final CellSet touched;

    /** A sum over the entries, kept up as they change. */
    private final int hash;

    private final boolean isEmpty;

    private CellMap(SortedMap<Integer, Character> codes, CellSet touched, int hash) {
        this.codes = codes;
        this.touched = touched;
        this.hash = hash;
        this.isEmpty = codes.isEmpty();
    }

    public boolean isEmpty() {
        return isEmpty;
    }

    public char get(int cell) {
        return !isEmpty() && touched.contains(cell) ? codes.getOrElse(cell, NONE) : NONE;
    }

    /** Takes the cell out if the code is {@link #NONE}. */
    public CellMap with(int cell, char code) {
        char old = get(cell);
        if (old == code) {
            return this;
        }
        SortedMap<Integer, Character> changed = code == NONE ? codes.remove(cell) : codes.put(cell, code);
        return changed.isEmpty() ? EMPTY : new CellMap(changed, touched.with(cell), hash + cell * (code - old));
    }

    /** In reading order. */
    public SortedMap<Integer, Character> entries() {
        return codes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellMap that && hash == that.hash && codes.equals(that.codes);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
