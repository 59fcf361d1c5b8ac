package games.referee.lab.solver;

import java.util.ArrayList;
import java.util.List;

/** Numbers states from 0 in the order met. It is an open hash table, at a third of the memory of a {@code HashMap}. */
final class StateIndex<S> {
    static final int ABSENT = -1;

    private final List<S> states = new ArrayList<>();

    /** A state's hash in the high half and its number plus 1 in the low, so that most probes touch no state. */
    private long[] slots = new long[64];

    int size() {
        return states.size();
    }

    S state(int number) {
        return states.get(number);
    }

    int find(S state) {
        return (int) slots[slotOf(state, state.hashCode())] - 1;
    }

    int findOrAdd(S state) {
        int hash = state.hashCode();
        int slot = slotOf(state, hash);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        states.add(state);
        slots[slot] = ((long) hash << 32) | states.size();
        if (states.size() > slots.length / 3 * 2) {
            grow();
        }
        return states.size() - 1;
    }

    private int slotOf(S state, int hash) {
        int slot = firstSlot(hash);
        while (slots[slot] != 0 && !((int) (slots[slot] >> 32) == hash && state.equals(state((int) slots[slot] - 1)))) {
            slot = nextSlot(slot);
        }
        return slot;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = firstSlot((int) (entry >> 32));
                while (slots[slot] != 0) {
                    slot = nextSlot(slot);
                }
                slots[slot] = entry;
            }
        }
    }

    /** Records of small numbers have hashes that run in rows, which must be scattered. */
    private int firstSlot(int hash) {
        return (int) ((hash * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private int nextSlot(int slot) {
        return (slot + 1) & (slots.length - 1);
    }
}
