package games.referee.lab.solver;

import games.referee.lab.Solver;
import java.util.Arrays;

/**
 * One component with a cycle, for both sides' values at once. It is swept many times, so it is copied into small arrays
 * that stay in the processor's cache, with all that lies outside it added up. The arrays serve one cycle after another.
 * Each value waits for the last, so two side by side take little longer than one.
 */
final class Cycle {
    /**
     * A sweep that raises nothing by more than this share is the last. What is then still missing is at most this
     * for each move left to play, so it is set as near to the precision of a double as rounding allows.
     */
    static final double SETTLED = Solver.TOLERANCE / 1e6;

    private final GameGraph graph;
    private final Components components;
    private final int[] positionOf;
    private final Leap firstLeap = new Leap(0);
    private final Leap secondLeap = new Leap(1);

    private int from;
    private int size;
    private boolean[] isFirstSides = {};
    private int[] firstMove = {};
    private int[] firstBranch = {};
    private int[] targets = {};
    private double[] chances = {};

    /** What each move gains by leaving the cycle. Here and below, the two sides' values alternate. */
    private double[] exits = {};

    private double[] found = {};
    private double[] rises = {};

    Cycle(GameGraph graph, Components components) {
        this.graph = graph;
        this.components = components;
        positionOf = new int[graph.states()];
        for (int position = 0; position < graph.states(); position++) {
            positionOf[components.stateAt(position)] = position;
        }
    }

    /** Takes up the states at these positions, with their values at 0. */
    void load(int from, int to, Values first, Values second) {
        this.from = from;
        size = to - from;
        makeRoom();
        Arrays.fill(found, 0, 2 * size, 0);
        firstLeap.begin(2 * size);
        secondLeap.begin(2 * size);
        int copy = 0;
        for (int i = 0; i < size; i++) {
            int state = components.stateAt(from + i);
            isFirstSides[i] = graph.side(state) == 0;
            for (int move = graph.firstMove(state), end = graph.firstMove(state + 1); move < end; move++) {
                copy(state, move, copy++, first, second);
            }
            firstMove[i + 1] = copy;
        }
    }

    private void makeRoom() {
        int moves = 0;
        int branches = 0;
        for (int i = 0; i < size; i++) {
            int state = components.stateAt(from + i);
            moves += graph.firstMove(state + 1) - graph.firstMove(state);
            branches += graph.firstBranchOfState(state + 1) - graph.firstBranchOfState(state);
        }
        if (size > isFirstSides.length || moves >= firstBranch.length || branches > targets.length) {
            isFirstSides = new boolean[size];
            firstMove = new int[size + 1];
            found = new double[2 * size];
            rises = new double[2 * size];
            firstBranch = new int[moves + 1];
            exits = new double[2 * moves];
            targets = new int[branches];
            chances = new double[branches];
        }
    }

    /** Leaving out a move's own loop settles "try again" at once, however long the odds. */
    private void copy(int state, int move, int copy, Values first, Values second) {
        int next = firstBranch[copy];
        double leaves = 0;
        double firstGains = 0;
        double secondGains = 0;
        for (int branch = graph.firstBranch(move), end = graph.firstBranch(move + 1); branch < end; branch++) {
            int target = graph.target(branch);
            double chance = target == state ? 0 : graph.chance(move, branch);
            leaves += chance;
            if (target < 0 || positionOf[target] < from) {
                firstGains += chance * first.of(target);
                secondGains += chance * second.of(target);
            } else if (target != state) {
                targets[next] = 2 * (positionOf[target] - from);
                chances[next++] = chance;
            }
        }
        for (int branch = firstBranch[copy]; branch < next; branch++) {
            chances[branch] /= leaves;
        }
        exits[2 * copy] = leaves == 0 ? 0 : firstGains / leaves;
        exits[2 * copy + 1] = leaves == 0 ? 0 : secondGains / leaves;
        firstBranch[copy + 1] = next;
    }

    int branches() {
        return firstBranch[firstMove[size]];
    }

    /** Raises each state to its best move, and says whether another sweep is needed. */
    boolean sweep() {
        boolean changed = raiseAll();
        changed |= firstLeap.follow(found, rises, 2 * size);
        changed |= secondLeap.follow(found, rises, 2 * size);
        return changed;
    }

    private boolean raiseAll() {
        boolean rose = false;
        int move = 0;
        int branch = 0;
        for (int i = 0; i < size; i++) {
            int own = isFirstSides[i] ? 0 : 1;
            int other = 1 - own;
            double most = 0;
            double least = Double.MAX_VALUE;
            for (int lastMove = firstMove[i + 1]; move < lastMove; move++) {
                double mine = exits[2 * move + own];
                double theirs = exits[2 * move + other];
                for (int end = firstBranch[move + 1]; branch < end; branch++) {
                    mine += chances[branch] * found[targets[branch] + own];
                    theirs += chances[branch] * found[targets[branch] + other];
                }
                most = mine > most ? mine : most;
                least = theirs < least ? theirs : least;
            }
            rose |= raise(2 * i + own, most);
            rose |= raise(2 * i + other, least);
        }
        return rose;
    }

    private boolean raise(int at, double value) {
        rises[at] = value - found[at];
        found[at] = value;
        return isRising(value, rises[at]);
    }

    static boolean isRising(double value, double rise) {
        return rise > SETTLED * value;
    }

    void store(Values first, Values second) {
        for (int i = 0; i < size; i++) {
            first.ofStates[components.stateAt(from + i)] = found[2 * i];
            second.ofStates[components.stateAt(from + i)] = found[2 * i + 1];
        }
    }
}
