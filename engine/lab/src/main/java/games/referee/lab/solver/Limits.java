package games.referee.lab.solver;

import games.referee.core.Require;
import games.referee.lab.Solver;
import games.referee.lab.Unsolved.Reason;

/** How far a solve may go, and who watches it. */
public record Limits(int maxStates, int maxBranches, double exploitability, Solver.Listener listener) {
    /** How often a pass asks {@link #requireRoom}. */
    static final int BRANCHES_BETWEEN_CHECKS = 4096;

    public Limits {
        Require.range("maxStates", maxStates, 1, 100_000_000);
        Require.atLeast("maxBranches", maxBranches, 1);
        Require.that(exploitability > 0, "exploitability", "must be more than 0, but is " + exploitability);
    }

    LimitMet tooManyWays(String what) {
        return new LimitMet(
                Reason.TOO_MANY_BRANCHES,
                what + " can turn out in more than " + LimitMet.count(maxBranches) + " ways.");
    }

    void requireRoom(long walked, int states) {
        long maxWalked = Math.max(15_000_000, 10L * maxStates);
        if (walked > maxWalked) {
            throw new LimitMet(
                    Reason.TOO_MANY_BRANCHES,
                    "The game has more than " + LimitMet.count(maxWalked) + " branches in all" + soFar(states));
        }
        // What is in use may be garbage, and only a collection can tell.
        if (heapInUse() > 0.85) {
            System.gc();
            if (heapInUse() > 0.7) {
                throw LimitMet.outOfMemory(soFar(states));
            }
        }
    }

    private static String soFar(int states) {
        return ", with " + LimitMet.count(states) + " states found so far.";
    }

    private static double heapInUse() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }
}
