package games.referee.lab.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers states from 0 in the order met. It is a chained hash table in primitive arrays, at a third of the memory of a
 * {@code HashMap}. Records of small numbers often share a hash, and telling them apart waits on memory, so the state
 * last asked for is kept first in its chain.
 */
final class StateIndex<S> {
    static final int ABSENT = -1;

    private final List<S> states = new ArrayList<>();

    /** The number of the first state in each chain. */
    private int[] firsts = emptyChains(16);

    /** For each state its hash, and then the number of the next in its chain. */
    private int[] links = new int[2 * firsts.length];

    int size() {
        return states.size();
    }

    S state(int number) {
        return states.get(number);
    }

    /** Changes nothing, so threads may share a finished index. */
    int find(S state) {
        int hash = state.hashCode();
        int number = firsts[chainOf(hash)];
        while (number != ABSENT && !is(number, state, hash)) {
            number = links[2 * number + 1];
        }
        return number;
    }

    int findOrAdd(S state) {
        int hash = state.hashCode();
        int before = ABSENT;
        for (int number = firsts[chainOf(hash)]; number != ABSENT; number = links[2 * number + 1]) {
            if (is(number, state, hash)) {
                if (before != ABSENT) {
                    links[2 * before + 1] = links[2 * number + 1];
                    putFirst(number);
                }
                return number;
            }
            before = number;
        }
        int number = states.size();
        if (number == firsts.length) {
            grow();
        }
        states.add(state);
        links[2 * number] = hash;
        putFirst(number);
        return number;
    }

    private boolean is(int number, S state, int hash) {
        return links[2 * number] == hash && state.equals(states.get(number));
    }

    private void putFirst(int number) {
        int chain = chainOf(links[2 * number]);
        links[2 * number + 1] = firsts[chain];
        firsts[chain] = number;
    }

    private void grow() {
        firsts = emptyChains(2 * firsts.length);
        links = Arrays.copyOf(links, 2 * firsts.length);
        for (int number = 0; number < states.size(); number++) {
            putFirst(number);
        }
    }

    /** Runs of hashes are scattered, but each run stays together, as like states tend to be met together. */
    private int chainOf(int hash) {
        int run = ((hash >>> 5) * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(firsts.length - 1);
        return (run + (hash & 31)) & (firsts.length - 1);
    }

    private static int[] emptyChains(int count) {
        int[] chains = new int[count];
        Arrays.fill(chains, ABSENT);
        return chains;
    }
}
