package games.referee.core;

/** The arithmetic of SplitMix64 (Steele, Lea and Flood, 2014). Saves and replays depend on it, so it never changes. */
final class SplitMix {
    static final long GAMMA = 0x9e3779b97f4a7c15L;

    private SplitMix() {}

    static long mix(long state) {
        long z = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** Mixes twice, so that a fork's seed is never a number that its parent gives out. */
    static long fork(long state, long key) {
        return mix(mix(~state) + GAMMA * key);
    }
}
