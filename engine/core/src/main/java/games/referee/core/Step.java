package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The scratch pad of one transition: rules throw dice and emit events on it, and the engine collects both. It cannot be
 * used after the call that it was made for, which is what keeps {@link Rules#apply} pure.
 *
 * <p>All chance must go through it, as finitely many choices (no "roll until"), so that {@link Rules#outcomes} can walk
 * every branch.
 *
 * @param <E> the events
 */
public final class Step<E> {
    private static final long LOW_BITS = 0xffffffffL;

    private final Rng given;
    private long state;
    private @Nullable Script script;
    private final @Nullable BranchWalk walk;
    private boolean finished;

    private List<E> newestFirst = List.empty();

    Step(Rng rng) {
        this.given = rng;
        this.state = rng.state();
        this.script = rng.script();
        this.walk = null;
    }

    Step(BranchWalk walk) {
        this.given = Rng.lowest();
        this.walk = walk;
    }

    /**
     * Runs any code that needs a step, such as a level generator or one mechanic under test.
     *
     * @return what {@code body} returned as the state, with its events and the next RNG
     */
    public static <T, E> Transition<T, E> run(Rng rng, Function<Step<E>, T> body) {
        Step<E> step = new Step<>(rng);
        return step.finish(body.apply(step));
    }

    /** Throws one die with any number of sides, and gives its face, from 1. */
    public int die(int sides) {
        requireOpen();
        Require.atLeast("sides", sides, 1);
        return walk == null ? face(sides) : walk.die(sides);
    }

    /** Rolls the dice, and gives their total with the modifier. */
    public int roll(Dice dice) {
        requireOpen();
        if (walk != null) {
            return walk.roll(dice);
        }
        int total = dice.modifier();
        for (int i = 0; i < dice.count(); i++) {
            total += face(dice.sides());
        }
        return total;
    }

    /** Succeeds {@code successes} times in {@code outOf}: {@code chance(3, 10)} is the top three faces of a d10. */
    public boolean chance(int successes, int outOf) {
        requireOpen();
        Require.atLeast("outOf", outOf, 1);
        Require.range("successes", successes, 0, outOf);
        return walk == null ? face(outOf) > outOf - successes : walk.chance(successes, outOf);
    }

    /** Picks one of the options, all equally likely: the first on a 1, the second on a 2, and so on. */
    public <T> T pick(Seq<? extends T> options) {
        Require.that(!options.isEmpty(), "options", "must not be empty");
        return options.get(die(options.size()) - 1);
    }

    /** Records that something happened. */
    public void emit(E event) {
        requireOpen();
        newestFirst = newestFirst.prepend(Objects.requireNonNull(event, "event"));
    }

    <S> Transition<S, E> finish(S result) {
        finished = true;
        Rng next = script == null && state == given.state() ? given : new Rng(state, script);
        return new Transition<>(Objects.requireNonNull(result, "state"), newestFirst.reverse(), next);
    }

    /** Lemire's multiply-and-reject on the top 32 bits of each draw, which has no bias and rarely divides. */
    private int face(int sides) {
        if (script != null) {
            int face = script.face(sides);
            script = script.rest();
            return face;
        }
        while (true) {
            state += SplitMix.GAMMA;
            long scaled = (SplitMix.mix(state) >>> 32) * sides;
            long low = scaled & LOW_BITS;
            if (low >= sides || low >= (1L << 32) % sides) {
                return (int) (scaled >>> 32) + 1;
            }
        }
    }

    private void requireOpen() {
        if (finished) {
            throw new IllegalStateException("A Step cannot be used after the transition that it was made for");
        }
    }
}
