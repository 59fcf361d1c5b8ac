package games.referee.lab.solver;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A game in primitive arrays. A state has a run of moves, one for each legal action, and a move has a run of branches.
 * A branch leads to a state, or to an ending, which is a negative number.
 */
public final class GameGraph {
    static final int NOBODY_WINS = -3;

    private final BitSet secondToMove = new BitSet();
    private final Ints firstMove = new Ints();
    private final Ints firstBranch = new Ints();
    private final Ints targets = new Ints();
    private double[] chances = new double[16];

    GameGraph() {
        firstMove.add(0);
        firstBranch.add(0);
    }

    static int winOf(int side) {
        return -1 - side;
    }

    void addBranch(int target, double chance) {
        if (targets.size() == chances.length) {
            chances = Arrays.copyOf(chances, chances.length + chances.length / 2);
        }
        chances[targets.size()] = chance;
        targets.add(target);
    }

    void endMove() {
        firstBranch.add(targets.size());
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

    /**
     * A side's chance of winning after a move, given its chance in each state. A move that may leave the state as it was
     * is valued as if repeated until it does not, which settles "try again" at once, however long the odds.
     */
    double valueOf(int state, int move, int side, double[] wins) {
        double value = 0;
        double leaves = 0;
        for (int branch = firstBranch(move), end = firstBranch(move + 1); branch < end; branch++) {
            int target = targets.get(branch);
            if (target != state) {
                leaves += chances[branch];
                value += chances[branch] * (target >= 0 ? wins[target] : target == winOf(side) ? 1 : 0);
            }
        }
        return leaves == 0 ? 0 : value / leaves;
    }
}
