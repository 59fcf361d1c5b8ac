package games.referee.core;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Runs one transition again and again, steering its dice down each branch in turn, like an odometer. */
final class BranchWalk {
    /** One point of chance on the present branch. */
    private static final class Choice {
        final int options;
        final IntFunction<BigInteger> waysOf;
        final BigInteger allWays;
        int taken;

        Choice(int options, IntFunction<BigInteger> waysOf, BigInteger allWays) {
            this.options = options;
            this.waysOf = waysOf;
            this.allWays = allWays;
        }
    }

    /** Leaves the rules at once, which also ends a rule that would roll for ever. */
    private static final class LimitPassed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final int limit;
    private final List<Choice> path = new ArrayList<>();
    private final Map<Dice, BigInteger[]> waysByDice = new HashMap<>();
    private int depth;
    private long branchesFound = 1;

    private BranchWalk(int limit) {
        this.limit = limit;
    }

    static <S, E> Either<Rejection, Seq<Outcome<S, E>>> outcomes(Function<Step<E>, S> transition, int limit) {
        List<Outcome<S, E>> outcomes = new ArrayList<>();
        Option<Rejection> tooMany = BranchWalk.<S, E>forEach(transition, limit, outcomes::add);
        return tooMany.isDefined() ? Either.left(tooMany.get()) : Either.right(Vector.ofAll(outcomes));
    }

    static <S, E> Option<Rejection> forEach(
            Function<Step<E>, S> transition, int limit, Consumer<? super Outcome<S, E>> each) {
        BranchWalk walk = new BranchWalk(limit);
        try {
            do {
                Step<E> step = new Step<>(walk);
                Transition<S, E> result = step.finish(transition.apply(step));
                each.accept(new Outcome<>(result.state(), result.events(), walk.probability()));
            } while (walk.turnToNextBranch());
        } catch (LimitPassed e) {
            return Option.some(new TooManyBranches(limit));
        }
        return Option.none();
    }

    int die(int sides) {
        if (reachesNewChoice(sides)) {
            path.add(new Choice(sides, face -> BigInteger.ONE, BigInteger.valueOf(sides)));
        }
        return take() + 1;
    }

    int roll(Dice dice) {
        int totals = dice.max() - dice.min() + 1;
        if (reachesNewChoice(totals)) {
            BigInteger[] ways = waysByDice.computeIfAbsent(dice, Dice::ways);
            path.add(new Choice(totals, total -> ways[total], dice.allWays()));
        }
        return dice.min() + take();
    }

    boolean chance(int successes, int outOf) {
        if (successes == 0 || successes == outOf) {
            return successes == outOf;
        }
        if (reachesNewChoice(2)) {
            path.add(new Choice(
                    2, hit -> BigInteger.valueOf(hit == 1 ? successes : outOf - successes), BigInteger.valueOf(outOf)));
        }
        return take() == 1;
    }

    private boolean reachesNewChoice(int options) {
        if (depth < path.size()) {
            requireRepeatable(path.get(depth).options == options);
            return false;
        }
        branchesFound += options - 1;
        if (branchesFound > limit) {
            throw new LimitPassed();
        }
        return true;
    }

    private int take() {
        return path.get(depth++).taken;
    }

    private Fraction probability() {
        requireRepeatable(depth == path.size());
        long ways = 1;
        long all = 1;
        int bits = 0;
        for (Choice choice : path) {
            ways *= choice.waysOf.apply(choice.taken).longValue();
            all *= choice.allWays.longValue();
            bits += choice.allWays.bitLength();
        }
        return bits < Long.SIZE ? Fraction.of(ways, all) : probabilityPastALong();
    }

    private Fraction probabilityPastALong() {
        BigInteger ways = BigInteger.ONE;
        BigInteger all = BigInteger.ONE;
        for (Choice choice : path) {
            ways = ways.multiply(choice.waysOf.apply(choice.taken));
            all = all.multiply(choice.allWays);
        }
        return Fraction.of(ways, all);
    }

    private boolean turnToNextBranch() {
        depth = 0;
        while (!path.isEmpty()) {
            Choice last = path.get(path.size() - 1);
            if (++last.taken < last.options) {
                return true;
            }
            path.remove(path.size() - 1);
        }
        return false;
    }

    private static void requireRepeatable(boolean same) {
        if (!same) {
            throw new IllegalStateException("The rules are not pure: the same faces led them to ask for other dice");
        }
    }
}
