package games.referee.lab.solver;

import games.referee.lab.Unsolved.Reason;
import games.referee.lab.solver.Subgame.Choice;
import games.referee.lab.solver.Subgame.History;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;

/**
 * Both seats' mixes in every subgame, where the first seat wants a high payoff and the second a low one. Each subgame is
 * solved after those that it leads to. Best replies are carried back in the same way, so the exploitability is measured
 * over the whole game.
 */
final class Equilibrium<S, A> {
    /** While it takes no more visits to leaves than this, it goes on to a thousandth of the exploitability allowed. */
    private static final long CHEAP_VISITS = 20_000_000;

    private static final long CHEAP_ROUNDS = 20_000;
    private static final long MOST_VISITS = 5_000_000_000L;

    private final double[] ofEndings;
    private final double[] values;
    private final double[][] bestReplies;
    private final double[][][] mixes;

    /** The last of the subgames is the whole game. */
    Equilibrium(List<Subgame<S, A>> inOrder, double[] ofEndings, double allowed, DoubleConsumer progress) {
        int size = inOrder.get(inOrder.size() - 1).number + 1;
        this.ofEndings = ofEndings;
        values = new double[size];
        bestReplies = new double[2][size];
        mixes = new double[size][][];
        long leaves =
                inOrder.stream().mapToLong(subgame -> subgame.leaves.size()).sum();
        // Errors add up along a chain of subgames, on both seats' sides.
        double share = allowed / (2 * longestChain(inOrder, size));
        long done = 0;
        for (Subgame<S, A> subgame : inOrder) {
            double soFar = (double) done / (double) leaves;
            solve(subgame, share, leaves, () -> progress.accept(soFar));
            done += subgame.leaves.size();
        }
    }

    private int longestChain(List<Subgame<S, A>> inOrder, int size) {
        int[] chain = new int[size];
        for (Subgame<S, A> subgame : inOrder) {
            for (History<S, A> leaf : subgame.leaves) {
                chain[subgame.number] = Math.max(chain[subgame.number], 1 + (leaf.exit < 0 ? 0 : chain[leaf.exit]));
            }
        }
        return chain[size - 1];
    }

    private void solve(Subgame<S, A> subgame, double allowed, long allLeaves, Runnable report) {
        Cfr cfr = new Cfr(subgame);
        cfr.pay(worth(values));
        double gap;
        do {
            if (cfr.rounds() * subgame.leaves.size() > MOST_VISITS) {
                throw new LimitMet(
                        Reason.NOT_CONVERGED,
                        "The strategies had not settled after " + LimitMet.count(cfr.rounds()) + " rounds.");
            }
            report.run();
            cfr.improve(8 + cfr.rounds() / 8);
            gap = cfr.bestReply(0) - cfr.bestReply(1);
        } while (gap
                > (cfr.rounds() < CHEAP_ROUNDS && cfr.rounds() * allLeaves < CHEAP_VISITS ? allowed / 1000 : allowed));
        values[subgame.number] = cfr.value();
        mixes[subgame.number] = new double[][] {cfr.mix(0), cfr.mix(1)};
        for (int seat = 0; seat < 2; seat++) {
            cfr.pay(worth(bestReplies[seat]));
            bestReplies[seat][subgame.number] = cfr.bestReply(seat);
        }
    }

    private IntToDoubleFunction worth(double[] ofSubgames) {
        return exit -> exit < 0 ? ofEndings[-1 - exit] : ofSubgames[exit];
    }

    double value() {
        return values[values.length - 1];
    }

    /** What best replies would gain, both seats' together. */
    double exploitability() {
        return Math.max(0, bestReplies[0][values.length - 1] - bestReplies[1][values.length - 1]);
    }

    double chanceOf(Subgame<S, A> subgame, int seat, int move) {
        return mixes[subgame.number][seat][move];
    }

    /** The mean payoff over all that the seats cannot rule out between them. */
    double at(History<S, A> history) {
        return mean(history.possible, -1, -1);
    }

    /** The mean payoff over all that the seat cannot rule out, if it makes this move. */
    double after(Choice<S, A> choice, int seat, int move) {
        return mean(choice.histories(), seat, move);
    }

    /** Where best play reaches none of the histories, they count as the dice alone would have them. */
    private double mean(List<History<S, A>> histories, int seat, int move) {
        boolean isReached = histories.stream().anyMatch(history -> reach(history, seat) > 0);
        double sum = 0;
        double weights = 0;
        for (History<S, A> history : histories) {
            double weight = history.chance * (isReached ? reach(history, seat) : 1);
            sum += weight * from(history, seat, move);
            weights += weight;
        }
        return sum / weights;
    }

    /** The chance that the seats, but for one, make the moves of this history. */
    private double reach(History<S, A> history, int but) {
        double reach = 1;
        for (History<S, A> at = history; at.parent != null; at = at.parent) {
            reach *= chanceOfStep(at.parent, at, but);
        }
        return reach;
    }

    private double chanceOfStep(History<S, A> history, History<S, A> next, int but) {
        double chance = 1;
        for (int seat = 0; seat < 2; seat++) {
            chance *= seat == but || history.choice[seat] < 0 ? 1 : chanceOf(history.subgame, seat, next.last[seat]);
        }
        return chance;
    }

    /** The payoff from a history on, with one seat's first move given unless the seat is -1. */
    private double from(History<S, A> history, int seat, int move) {
        if (history.next.isEmpty()) {
            return worth(values).applyAsDouble(history.exit);
        }
        double value = 0;
        for (History<S, A> next : history.next) {
            if (seat < 0 || next.last[seat] == move) {
                value += next.chance / history.chance * chanceOfStep(history, next, seat) * from(next, -1, -1);
            }
        }
        return value;
    }
}
