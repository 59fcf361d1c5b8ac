package games.referee.core;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** One group of like dice in a {@link DiceSum}, and how its faces make a number. It prints as it is read. */
sealed interface DiceTerm {
    int min();

    int max();

    /** Throws it, given a way to throw one die with so many sides. */
    int roll(IntUnaryOperator die);

    Ways ways();

    /** Plain dice with about the same spread. */
    Dice likeDice();

    default Fraction mean() {
        return ways().mean();
    }

    default int span() {
        return max() - min();
    }

    /** {@code 3d6}. */
    record Plain(int count, int sides) implements DiceTerm {
        @Override
        public int min() {
            return count;
        }

        @Override
        public int max() {
            return count * sides;
        }

        @Override
        public int roll(IntUnaryOperator die) {
            int total = 0;
            for (int i = 0; i < count; i++) {
                total += die.applyAsInt(sides);
            }
            return total;
        }

        @Override
        public Ways ways() {
            return Ways.ofDice(count, sides);
        }

        @Override
        public Fraction mean() {
            return likeDice().mean();
        }

        @Override
        public Dice likeDice() {
            return new Dice(count, sides, 0);
        }

        @Override
        public String toString() {
            return count + "d" + sides;
        }
    }

    /** {@code 4dF}: each is a d3 whose faces are worth -1, 0 and 1. */
    record Fudge(int count) implements DiceTerm {
        @Override
        public int min() {
            return -count;
        }

        @Override
        public int max() {
            return count;
        }

        @Override
        public int roll(IntUnaryOperator die) {
            return new Plain(count, 3).roll(die) - 2 * count;
        }

        @Override
        public Ways ways() {
            return Ways.ofDice(count, 3).shifted(-2 * count);
        }

        @Override
        public Dice likeDice() {
            return new Dice(count, 3, 0);
        }

        @Override
        public String toString() {
            return count + "dF";
        }
    }

    /** {@code 4d6kh3} or {@code 2d20kl1}. */
    record Keep(int count, int sides, int kept, boolean highest) implements DiceTerm {
        @Override
        public int min() {
            return kept;
        }

        @Override
        public int max() {
            return kept * sides;
        }

        @Override
        public int roll(IntUnaryOperator die) {
            int[] faces = new int[count];
            for (int i = 0; i < count; i++) {
                faces[i] = die.applyAsInt(sides);
            }
            Arrays.sort(faces);
            int total = 0;
            for (int i = 0; i < kept; i++) {
                total += faces[highest ? count - 1 - i : i];
            }
            return total;
        }

        @Override
        public Ways ways() {
            Ways top = Ways.ofHighest(count, sides, kept);
            // The lowest faces are the highest of dice that are numbered backwards.
            return highest ? top : top.negated().shifted(kept * (sides + 1));
        }

        @Override
        public Dice likeDice() {
            return new Dice(kept, sides, 0);
        }

        @Override
        public String toString() {
            return count + "d" + sides + (highest ? "kh" : "kl") + kept;
        }
    }

    /** {@code 6d10>=7}: how many dice show a face from {@code from} to {@code to}. */
    record Successes(int count, int sides, int from, int to) implements DiceTerm {
        @Override
        public int min() {
            return hits() == sides ? count : 0;
        }

        @Override
        public int max() {
            return count;
        }

        @Override
        public int roll(IntUnaryOperator die) {
            int successes = 0;
            for (int i = 0; i < count; i++) {
                int face = die.applyAsInt(sides);
                successes += face >= from && face <= to ? 1 : 0;
            }
            return successes;
        }

        @Override
        public Ways ways() {
            return new Ways(0, BigInteger.valueOf(sides - hits()), BigInteger.valueOf(hits())).times(count);
        }

        @Override
        public Dice likeDice() {
            return new Dice(count, hits() == sides ? 1 : 2, 0);
        }

        private int hits() {
            return to - from + 1;
        }

        @Override
        public String toString() {
            return count + "d" + sides + (to == sides ? ">=" + from : from == 1 ? "<=" + to : "=" + from);
        }
    }

    /** {@code 3d6!2}: a die that shows its highest face is thrown again and added, at most {@code depth} times. */
    record Exploding(int count, int sides, int depth) implements DiceTerm {
        @Override
        public int min() {
            return count;
        }

        @Override
        public int max() {
            return count * sides * (depth + 1);
        }

        @Override
        public int roll(IntUnaryOperator die) {
            int total = 0;
            for (int i = 0; i < count; i++) {
                int face = sides;
                for (int thrown = 0; thrown <= depth && face == sides; thrown++) {
                    face = die.applyAsInt(sides);
                    total += face;
                }
            }
            return total;
        }

        @Override
        public Ways ways() {
            return oneDie().times(count);
        }

        @Override
        public Fraction mean() {
            return oneDie().mean().times(Fraction.of(count, 1));
        }

        /** A die that stops early stands for every face of the throws that it did not need. */
        private Ways oneDie() {
            BigInteger[] ways = new BigInteger[sides * (depth + 1)];
            for (int again = 0; again <= depth; again++) {
                int top = (again + 1) * sides - 1;
                Arrays.fill(ways, again * sides, top, BigInteger.valueOf(sides).pow(depth - again));
                ways[top] = again == depth ? BigInteger.ONE : BigInteger.ZERO;
            }
            return new Ways(1, ways);
        }

        @Override
        public Dice likeDice() {
            return new Dice(count, sides, 0);
        }

        @Override
        public String toString() {
            return count + "d" + sides + "!" + depth;
        }
    }

    /** A term that is taken away. */
    record Minus(DiceTerm term) implements DiceTerm {
        @Override
        public int min() {
            return -term.max();
        }

        @Override
        public int max() {
            return -term.min();
        }

        @Override
        public int roll(IntUnaryOperator die) {
            return -term.roll(die);
        }

        @Override
        public Ways ways() {
            return term.ways().negated();
        }

        @Override
        public Fraction mean() {
            return Fraction.ZERO.minus(term.mean());
        }

        @Override
        public Dice likeDice() {
            return term.likeDice();
        }

        @Override
        public String toString() {
            return "-" + term;
        }
    }
}
