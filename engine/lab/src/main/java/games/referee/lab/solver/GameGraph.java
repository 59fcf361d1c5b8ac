package games.referee.lab.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A game in primitive arrays. A state has a run of moves, one for each legal action, and a move has a run of branches.
 * A branch leads to a state, or to an ending, which is a negative number.
 */
final class GameGraph {
    final StateIndex<Result> endings = new StateIndex<>();

    private final BitSet secondToMove = new BitSet();
    private final Ints firstMove = new Ints();
    private final Ints firstBranch = new Ints();
    private final Ints targets = new Ints();

    /** Moves that throw alike share a run of chances. This is how far from a move's branches its run lies. */
    private final Ints chanceOffsets = new Ints();

    private double[] chances = new double[16];
    private int chancesKept;
    private int chancesAdded;

    /** Where a recent run of each length begins, or some other run. */
    private final int[] recentRuns = new int[64];

    GameGraph() {
        firstMove.add(0);
        firstBranch.add(0);
    }

    void addBranch(int target, double chance) {
        if (chancesAdded == chances.length) {
            chances = Arrays.copyOf(chances, chances.length + chances.length / 2);
        }
        chances[chancesAdded++] = chance;
        targets.add(target);
    }

    void endMove() {
        int length = chancesAdded - chancesKept;
        int recent = length % recentRuns.length;
        if (!repeats(recentRuns[recent], length)) {
            recentRuns[recent] = chancesKept;
            chancesKept = chancesAdded;
        }
        chancesAdded = chancesKept;
        chanceOffsets.add(recentRuns[recent] - firstBranch.last());
        firstBranch.add(targets.size());
    }

    /** Whether the chances just added are those of a run that is kept. */
    private boolean repeats(int run, int length) {
        boolean same = run + length <= chancesKept;
        for (int i = 0; same && i < length; i++) {
            same = chances[run + i] == chances[chancesKept + i];
        }
        return same;
    }

    void endState(int side) {
        secondToMove.set(states(), side == 1);
        firstMove.add(moves());
    }

    int states() {
        return firstMove.size() - 1;
    }

    int moves() {
        return firstBranch.size() - 1;
    }

    boolean hasSecondMover() {
        return !secondToMove.isEmpty();
    }

    int side(int state) {
        return secondToMove.get(state) ? 1 : 0;
    }

    /** A state's moves run up to the first of the next state. */
    int firstMove(int state) {
        return firstMove.get(state);
    }

    /** A move's branches run up to the first of the next move. */
    int firstBranch(int move) {
        return firstBranch.get(move);
    }

    int firstBranchOfState(int state) {
        return firstBranch(firstMove(state));
    }

    int target(int branch) {
        return targets.get(branch);
    }

    double chance(int move, int branch) {
        return chances[chanceOffsets.get(move) + branch];
    }

    /** What each ending is worth, in the order of their numbers -1, -2 and so on. */
    double[] payoffs(Goal goal) {
        double[] payoffs = new double[endings.size()];
        Arrays.setAll(payoffs, ending -> endings.state(ending).payoff(goal));
        return payoffs;
    }

    /** Two sides that play for scores must share one sum, or each would have to guess what the other wants. */
    void requireZeroSumScores() {
        if (!isZeroSum(true)) {
            throw LimitMet.scoresClash("The two sides' scores do not have the same sum in every ending");
        }
    }

    /** Whether what one side gains, the other loses. */
    boolean isZeroSum(boolean isScore) {
        double[] first = payoffs(new Goal(0, isScore));
        double[] second = payoffs(new Goal(1, isScore));
        return IntStream.range(0, first.length).allMatch(i -> first[i] + second[i] == first[0] + second[0]);
    }
}
