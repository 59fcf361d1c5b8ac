package games.referee.benchmarks;

import games.referee.core.Rng;

/** The library's stream of dice, written again as one mutable number: SplitMix64, with Lemire's unbiased faces. */
final class FloorDice {
    private long state;

    FloorDice(long seed) {
        state = seed;
    }

    void reseed(long seed) {
        state = seed;
    }

    /** The RNG that the library has after the same throws. */
    Rng asRng() {
        return Rng.seeded(state);
    }

    int die(int sides) {
        long scaled = next32() * sides;
        while ((scaled & 0xffffffffL) < (1L << 32) % sides) {
            scaled = next32() * sides;
        }
        return (int) (scaled >>> 32) + 1;
    }

    private long next32() {
        long z = state += 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return (z ^ (z >>> 31)) >>> 32;
    }
}
