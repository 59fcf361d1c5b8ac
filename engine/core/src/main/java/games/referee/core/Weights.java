package games.referee.core;

import java.math.BigInteger;

/** How likely each option of one choice is. */
interface Weights {
    int options();

    /** The ways that the option can come about, of {@link #allWays}. */
    BigInteger ways(int option);

    BigInteger allWays();

    /** The same ratio, for solvers that work in floating point. */
    double chance(int option);

    /** The faces of a die. */
    record Even(int options) implements Weights {
        @Override
        public BigInteger ways(int option) {
            return BigInteger.ONE;
        }

        @Override
        public BigInteger allWays() {
            return BigInteger.valueOf(options);
        }

        @Override
        public double chance(int option) {
            return 1.0 / options;
        }
    }

    /** Options with a count of ways each, none of them 0. */
    final class Counted implements Weights {
        private final BigInteger[] ways;
        private final BigInteger allWays;
        private final double[] chances;

        Counted(BigInteger... ways) {
            BigInteger sum = BigInteger.ZERO;
            for (BigInteger each : ways) {
                sum = sum.add(each);
            }
            this.ways = ways;
            this.allWays = sum;
            this.chances = new double[ways.length];
            // Counts may be too large for a double when their ratio is not.
            int excess = Math.max(0, sum.bitLength() - 1_000);
            double all = sum.shiftRight(excess).doubleValue();
            for (int i = 0; i < ways.length; i++) {
                chances[i] = ways[i].shiftRight(excess).doubleValue() / all;
            }
        }

        @Override
        public int options() {
            return ways.length;
        }

        @Override
        public BigInteger ways(int option) {
            return ways[option];
        }

        @Override
        public BigInteger allWays() {
            return allWays;
        }

        @Override
        public double chance(int option) {
            return chances[option];
        }
    }
}
