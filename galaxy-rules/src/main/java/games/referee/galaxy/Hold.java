package games.referee.galaxy;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Cargo in order, with no gaps.
 *
 * @param crystals has bit {@code i} set where slot {@code i} holds a crystal; the other filled slots hold reactors
 */
record Hold(int size, int crystals) {
    static final Hold EMPTY = new Hold(0, 0);

    static Hold of(Seq<Cargo> cargo) {
        return cargo.foldLeft(EMPTY, Hold::plus);
    }

    Cargo get(int slot) {
        return (crystals >> slot & 1) == 0 ? Cargo.REACTOR : Cargo.CRYSTAL;
    }

    boolean has(Cargo cargo) {
        return slotsOf(cargo) != 0;
    }

    int count(Cargo cargo) {
        return Integer.bitCount(slotsOf(cargo));
    }

    Hold plus(Cargo cargo) {
        return new Hold(size + 1, cargo == Cargo.CRYSTAL ? crystals | 1 << size : crystals);
    }

    /** Takes out the first of its kind, which must be there, and closes the gap. */
    Hold minus(Cargo cargo) {
        int before = Integer.lowestOneBit(slotsOf(cargo)) - 1;
        return new Hold(size - 1, (crystals & before) | (crystals >> 1 & ~before));
    }

    Hold withFirstCrystalAsReactor() {
        return new Hold(size, crystals & (crystals - 1));
    }

    Seq<Cargo> toSeq() {
        List<Cargo> cargo = List.empty();
        for (int slot = size - 1; slot >= 0; slot--) {
            cargo = cargo.prepend(get(slot));
        }
        return cargo;
    }

    private int slotsOf(Cargo cargo) {
        return cargo == Cargo.CRYSTAL ? crystals : crystals ^ ((1 << size) - 1);
    }
}
