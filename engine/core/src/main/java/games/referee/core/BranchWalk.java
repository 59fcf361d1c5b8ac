package games.referee.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Steers the dice of some code down each branch in turn, like an odometer, as that code is run again and again. */
final class BranchWalk {
    /** One point of chance on the present branch. */
    private static final class Choice {
        final Weights weights;
        final int options;
        final @Nullable Object meaning;
        int taken;

        Choice(Weights weights, @Nullable Object meaning) {
            this.weights = weights;
            this.options = weights.options();
            this.meaning = meaning;
        }
    }

    /** Leaves the rules at once, which also ends a rule that would roll for ever. */
    static final class LimitPassed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What a walk shares with the walks of its merged parts, and with the next action's. */
    static final class Shared {
        /** Keeps the memory bounded where keys never repeat. */
        private static final int MOST_REMEMBERED_OPTIONS = 100_000;

        final int limit;
        final boolean merges;
        final boolean keepsLog;
        private final HashMap<Object, Choice> remembered = new HashMap<>();
        private long rememberedOptions;
        private long branches;

        Shared(int limit, boolean merges, boolean keepsLog) {
            this.limit = Require.atLeast("limit", limit, 1);
            this.merges = merges;
            this.keepsLog = keepsLog;
        }

        /** Begins the walk of one action, with the whole limit to spend. */
        BranchWalk begin() {
            branches = 1;
            return new BranchWalk(this);
        }

        void count(int more) {
            branches += more;
            if (branches > limit) {
                throw new LimitPassed();
            }
        }

        private void remember(Object key, Choice choice) {
            rememberedOptions += choice.options;
            if (rememberedOptions > MOST_REMEMBERED_OPTIONS) {
                remembered.clear();
                rememberedOptions = choice.options;
            }
            remembered.put(key, choice);
        }
    }

    /** Options with their weights. */
    record Options<T>(Weights weights, ArrayList<T> values) {}

    final Shared shared;
    private Choice[] path = new Choice[4];
    private int length;
    private int depth;

    BranchWalk(Shared shared) {
        this.shared = shared;
    }

    /** One of {@code options} that are equally likely, from 0. */
    int evenly(int options) {
        if (depth == length) {
            add(new Choice(new Weights.Even(options), null));
        }
        Choice choice = path[depth++];
        requireRepeatable(choice.options == options);
        return choice.taken;
    }

    /** An option, from 0. The weights are worked out once for equal keys. */
    int weighted(Object key, Supplier<Weights> weights) {
        Choice choice = reach(key, () -> new Choice(weights.get(), key));
        requireRepeatable(key.equals(choice.meaning));
        return choice.taken;
    }

    /** One of the values. They are worked out when the choice is first reached, and once for equal keys. */
    @SuppressWarnings("unchecked") // Pure rules reach the same choice at the same depth.
    <T> T among(@Nullable Object key, Supplier<Options<T>> options) {
        Choice choice = reach(key, () -> {
            Options<T> found = options.get();
            return new Choice(found.weights, found);
        });
        requireRepeatable(choice.meaning instanceof Options<?>);
        return ((Options<T>) Objects.requireNonNull(choice.meaning)).values.get(choice.taken);
    }

    private Choice reach(@Nullable Object key, Supplier<Choice> work) {
        if (depth == length) {
            Choice known = key == null ? null : shared.remembered.get(key);
            if (known == null) {
                known = work.get();
                if (key != null) {
                    shared.remember(key, known);
                }
            }
            add(new Choice(known.weights, known.meaning));
        }
        return path[depth++];
    }

    private void add(Choice choice) {
        shared.count(choice.options - 1);
        if (length == path.length) {
            path = Arrays.copyOf(path, 2 * length);
        }
        path[length++] = choice;
    }

    /** The exact chance of the branch that has just been run. */
    Fraction probability() {
        long ways = 1;
        long all = 1;
        int bits = 0;
        for (int i = 0; i < length; i++) {
            BigInteger allWays = path[i].weights.allWays();
            ways *= path[i].weights.ways(path[i].taken).longValue();
            all *= allWays.longValue();
            bits += allWays.bitLength();
        }
        return bits < Long.SIZE ? Fraction.of(ways, all) : Fraction.of(ways(), allWays());
    }

    /** The ways that the branch can come about, of {@link #allWays}. */
    BigInteger ways() {
        BigInteger ways = BigInteger.ONE;
        for (int i = 0; i < length; i++) {
            ways = ways.multiply(path[i].weights.ways(path[i].taken));
        }
        return ways;
    }

    BigInteger allWays() {
        BigInteger all = BigInteger.ONE;
        for (int i = 0; i < length; i++) {
            all = all.multiply(path[i].weights.allWays());
        }
        return all;
    }

    /** As {@link #probability}, in floating point. */
    double chance() {
        double chance = 1;
        for (int i = 0; i < length; i++) {
            chance *= path[i].weights.chance(path[i].taken);
        }
        return chance;
    }

    /** Turns to the next branch, and says whether there was one. */
    boolean advance() {
        requireRepeatable(depth == length);
        depth = 0;
        for (; length > 0; length--) {
            Choice last = path[length - 1];
            if (++last.taken < last.options) {
                return true;
            }
        }
        return false;
    }

    private static void requireRepeatable(boolean same) {
        if (!same) {
            throw new IllegalStateException("The rules are not pure: the same faces led them to ask for other dice");
        }
    }
}
