package games.referee.lab.solver;

import games.referee.lab.solver.Subgame.Choice;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * CFR+ on one {@link Subgame}, where the first seat wants a high payoff and the second a low one. In turn, each seat
 * moves in proportion to its regret at not having done so, with no regret below 0. The mean of those plans, with later
 * ones counting more, tends to best play. A plan gives each numbered move the chance that the seat's own play makes it.
 */
final class Cfr {
    private final Seat[] seats;
    private final double[] chances;
    private final int[] exits;
    private double[] payoffs = {};
    private long rounds;

    <S, A> Cfr(Subgame<S, A> subgame) {
        seats = new Seat[] {new Seat(subgame, 0), new Seat(subgame, 1)};
        chances = subgame.leaves.stream().mapToDouble(leaf -> leaf.chance).toArray();
        exits = subgame.leaves.stream().mapToInt(leaf -> leaf.exit).toArray();
    }

    /** Says what each exit is worth to the first seat. */
    void pay(IntToDoubleFunction worth) {
        payoffs = new double[exits.length];
        Arrays.setAll(payoffs, leaf -> chances[leaf] * worth.applyAsDouble(exits[leaf]));
    }

    long rounds() {
        return rounds;
    }

    /** Plays more rounds. Against a seat with nothing to choose, the best reply is exact at once. */
    void improve(long more) {
        for (int seat = 0; seat < 2; seat++) {
            if (seats[1 - seat].isForced()) {
                seats[seat].adoptBestReply(seats[1 - seat]);
                rounds += more;
                return;
            }
        }
        for (long end = rounds + more; rounds < end; ) {
            double weight = (double) ++rounds * (double) rounds;
            seats[0].learn(seats[1], weight);
            seats[1].learn(seats[0], weight);
        }
        seats[0].average();
        seats[1].average();
    }

    /** The chance of each move at its choice. */
    double[] mix(int seat) {
        return seats[seat].mix;
    }

    /** The payoff when both keep to their mixes. */
    double value() {
        double[] first = seats[0].planOf(seats[0].mix);
        double[] gains = seats[0].gainsAgainst(seats[1], seats[1].planOf(seats[1].mix));
        double value = 0;
        for (int move = 0; move < gains.length; move++) {
            value += first[move] * gains[move];
        }
        return value;
    }

    /** The payoff when this seat makes its best reply to the other's mix. */
    double bestReply(int seat) {
        return seats[seat].sign * seats[seat].bestGains(seats[1 - seat])[0];
    }

    private final class Seat {
        private final int sign;
        private final int[] before;
        private final int[] first;
        private final int[] lastAtLeaf;
        private final double[] regrets;
        private final double[] current;
        private final double[] plan;
        private final double[] planSums;
        private final double[] mix;
        private final double[] gains;

        <S, A> Seat(Subgame<S, A> subgame, int seat) {
            List<Choice<S, A>> choices = subgame.choices(seat);
            int size = subgame.sequences(seat);
            sign = seat == 0 ? 1 : -1;
            before = choices.stream().mapToInt(Choice::before).toArray();
            first = new int[before.length + 1];
            Arrays.setAll(first, i -> i < before.length ? choices.get(i).first() : size);
            lastAtLeaf =
                    subgame.leaves.stream().mapToInt(leaf -> leaf.last[seat]).toArray();
            regrets = new double[size];
            current = new double[size];
            planSums = new double[size];
            gains = new double[size];
            share(regrets, current);
            mix = current.clone();
            plan = planOf(current);
        }

        boolean isForced() {
            return mix.length == before.length + 1;
        }

        void learn(Seat other, double weight) {
            gainsAgainst(other, other.plan);
            for (int choice = before.length - 1; choice >= 0; choice--) {
                double mean = 0;
                for (int move = first[choice]; move < first[choice + 1]; move++) {
                    mean += current[move] * gains[move];
                }
                for (int move = first[choice]; move < first[choice + 1]; move++) {
                    regrets[move] = Math.max(0, regrets[move] + gains[move] - mean);
                }
                gains[before[choice]] += mean;
            }
            share(regrets, current);
            fillPlan(current, plan);
            for (int move = 0; move < plan.length; move++) {
                planSums[move] += weight * plan[move];
            }
        }

        /** A choice that the seat's own play never reaches takes the latest mix, which answers the other seat's. */
        void average() {
            share(planSums, mix);
            for (int choice = 0; choice < before.length; choice++) {
                if (planSums[before[choice]] == 0) {
                    System.arraycopy(current, first[choice], mix, first[choice], first[choice + 1] - first[choice]);
                }
            }
        }

        void adoptBestReply(Seat other) {
            bestGains(other);
            Arrays.fill(mix, 0);
            for (int choice = 0; choice < before.length; choice++) {
                mix[bestAt(choice)] = 1;
            }
        }

        double[] bestGains(Seat other) {
            gainsAgainst(other, other.planOf(other.mix));
            for (int choice = before.length - 1; choice >= 0; choice--) {
                gains[before[choice]] += gains[bestAt(choice)];
            }
            return gains;
        }

        private int bestAt(int choice) {
            int best = first[choice];
            for (int move = best + 1; move < first[choice + 1]; move++) {
                best = gains[move] > gains[best] ? move : best;
            }
            return best;
        }

        /** What each move gains in the leaves where it is the seat's last. */
        double[] gainsAgainst(Seat other, double[] othersPlan) {
            Arrays.fill(gains, 0);
            for (int leaf = 0; leaf < payoffs.length; leaf++) {
                gains[lastAtLeaf[leaf]] += sign * payoffs[leaf] * othersPlan[other.lastAtLeaf[leaf]];
            }
            return gains;
        }

        double[] planOf(double[] chancesOfMoves) {
            double[] made = new double[chancesOfMoves.length];
            fillPlan(chancesOfMoves, made);
            return made;
        }

        private void fillPlan(double[] chancesOfMoves, double[] made) {
            made[0] = 1;
            for (int choice = 0; choice < before.length; choice++) {
                for (int move = first[choice]; move < first[choice + 1]; move++) {
                    made[move] = made[before[choice]] * chancesOfMoves[move];
                }
            }
        }

        /** Shares each choice among its moves by weight, or evenly if they have none. */
        private void share(double[] weights, double[] shares) {
            for (int choice = 0; choice < before.length; choice++) {
                double sum = 0;
                for (int move = first[choice]; move < first[choice + 1]; move++) {
                    sum += weights[move];
                }
                for (int move = first[choice]; move < first[choice + 1]; move++) {
                    shares[move] = sum > 0 ? weights[move] / sum : 1.0 / (first[choice + 1] - first[choice]);
                }
            }
        }
    }
}
