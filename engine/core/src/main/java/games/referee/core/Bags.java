package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Chance whose order does not matter: cards from a deck, and pools of dice. Play throws one die for each card or die. A
 * walk chooses how many there are of each kind instead, which gives one branch for each hand or sorted throw.
 */
final class Bags {
    /** Of {@code wanted} cards from {@code alike + others}, how many are of the alike. */
    private record Share(int alike, int others, int wanted) {
        int least() {
            return Math.max(0, wanted - others);
        }

        Weights weights() {
            BigInteger[] ways = new BigInteger[Math.min(alike, wanted) - least() + 1];
            Arrays.setAll(ways, i -> choose(alike, least() + i).multiply(choose(others, wanted - least() - i)));
            return new Weights.Counted(ways);
        }
    }

    /** Of some dice that show at most {@code face}, how many show just that. */
    private record Showing(int dice, int face) {
        Weights weights() {
            BigInteger[] ways = new BigInteger[dice + 1];
            Arrays.setAll(
                    ways,
                    i -> choose(dice, i).multiply(BigInteger.valueOf(face - 1L).pow(dice - i)));
            return new Weights.Counted(ways);
        }
    }

    private Bags() {}

    static <T> T pick(
            Step<?> step, @Nullable BranchWalk walk, Seq<? extends T> options, ToIntFunction<? super T> weight) {
        ArrayList<T> possible = new ArrayList<>();
        ArrayList<Integer> weights = new ArrayList<>();
        long total = 0;
        for (T option : options) {
            int share = Require.atLeast("weight", weight.applyAsInt(option), 0);
            if (share > 0) {
                possible.add(option);
                weights.add(share);
                total += share;
            }
        }
        Require.range("the sum of the weights", total, 1, Integer.MAX_VALUE);
        if (walk != null) {
            return possible.get(walk.weighted(weights, () -> counted(weights)));
        }
        int index = 0;
        for (int face = step.die((int) total); face > weights.get(index); index++) {
            face -= weights.get(index);
        }
        return possible.get(index);
    }

    static Weights counted(Collection<Integer> weights) {
        return new Weights.Counted(List.ofAll(weights).map(BigInteger::valueOf).toJavaArray(BigInteger[]::new));
    }

    static <T> T draw(Step<?> step, @Nullable BranchWalk walk, Seq<? extends T> deck) {
        if (walk == null) {
            return step.pick(deck);
        }
        Map<T, Integer> copies = copies(deck);
        return pick(step, walk, List.ofAll(copies.keySet()), card -> copies.getOrDefault(card, 0));
    }

    static <T> Dealt<T> deal(Step<?> step, @Nullable BranchWalk walk, Seq<? extends T> deck, int count) {
        Map<T, Integer> taken = walk == null ? copies(inTurn(step, null, deck, count)) : byKind(walk, deck, count);
        ArrayList<T> hand = new ArrayList<>();
        ArrayList<T> rest = new ArrayList<>();
        for (T card : deck) {
            (taken.merge(card, -1, Integer::sum) >= 0 ? hand : rest).add(card);
        }
        return new Dealt<>(Vector.ofAll(hand), Vector.ofAll(rest));
    }

    private static <T> Map<T, Integer> byKind(BranchWalk walk, Seq<? extends T> deck, int count) {
        Map<T, Integer> taken = copies(deck);
        int others = deck.size();
        int wanted = count;
        for (Map.Entry<T, Integer> kind : taken.entrySet()) {
            others -= kind.getValue();
            Share share = new Share(kind.getValue(), others, wanted);
            kind.setValue(wanted == 0 ? 0 : share.least() + walk.weighted(share, share::weights));
            wanted -= kind.getValue();
        }
        return taken;
    }

    /** Draws cards one after another. */
    static <T> Seq<T> inTurn(Step<?> step, @Nullable BranchWalk walk, Seq<? extends T> deck, int count) {
        ArrayList<T> left = new ArrayList<>();
        deck.forEach(left::add);
        ArrayList<T> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            int index = walk == null ? step.die(left.size()) - 1 : left.indexOf(draw(step, walk, List.ofAll(left)));
            drawn.add(left.remove(index));
        }
        return Vector.ofAll(drawn);
    }

    static Seq<Integer> pool(Step<?> step, @Nullable BranchWalk walk, int count, int sides) {
        int[] faces = new int[count];
        Arrays.setAll(faces, die -> walk == null ? step.die(sides) : 1);
        int left = count;
        for (int face = sides; walk != null && face > 1 && left > 0; face--) {
            Showing showing = new Showing(left, face);
            int many = walk.weighted(showing, showing::weights);
            Arrays.fill(faces, left - many, left, face);
            left -= many;
        }
        Arrays.sort(faces);
        return List.ofAll(faces).reverse();
    }

    private static <T> Map<T, Integer> copies(Seq<? extends T> cards) {
        Map<T, Integer> copies = new LinkedHashMap<>();
        cards.forEach(card -> copies.merge(card, 1, Integer::sum));
        return copies;
    }

    private static BigInteger choose(int all, int some) {
        BigInteger ways = BigInteger.ONE;
        for (int i = 1; i <= Math.min(some, all - some); i++) {
            ways = ways.multiply(BigInteger.valueOf(all - i + 1L)).divide(BigInteger.valueOf(i));
        }
        return ways;
    }
}
