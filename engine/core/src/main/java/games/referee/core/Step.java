package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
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
    /** Play keeps every event. */
    static final Predicate<Object> ALL = event -> true;

    /** Search keeps none. */
    static final Predicate<Object> NONE = event -> false;

    private static final long LOW_BITS = 0xffffffffL;
    private static final int CLOSED = Integer.MIN_VALUE / 2;

    private long state;
    private @Nullable Script script;
    private @Nullable BranchWalk walk;
    private Predicate<? super E> heard;
    private List<E> newestFirst = List.empty();
    private int callsLeft = Integer.MAX_VALUE;
    private @Nullable Cascade cascade;

    Step(Rng rng, Predicate<? super E> heard) {
        this.state = rng.state();
        this.script = rng.script();
        this.heard = heard;
    }

    Step(BranchWalk walk, Predicate<? super E> heard) {
        this.walk = walk;
        this.heard = heard;
    }

    /**
     * Runs any code that needs a step, such as a level generator or one mechanic under test.
     *
     * @return what {@code body} returned as the state, with its events and the next RNG
     */
    public static <T, E> Transition<T, E> run(Rng rng, Function<Step<E>, T> body) {
        Step<E> step = new Step<>(rng, ALL);
        return step.finish(body.apply(step), rng);
    }

    /** Throws one die with any number of sides, and gives its face, from 1. */
    public int die(int sides) {
        requireOpen();
        Require.atLeast("sides", sides, 1);
        return walk == null ? face(sides) : walk.evenly(sides) + 1;
    }

    /** Rolls the dice, and gives their total with the modifier. */
    public int roll(Dice dice) {
        requireOpen();
        if (walk != null) {
            return dice.min() + walk.weighted(dice, () -> dice.ways().weights());
        }
        int total = dice.modifier();
        for (int i = 0; i < dice.count(); i++) {
            total += face(dice.sides());
        }
        return total;
    }

    /** Rolls any dice, from left to right, and gives their total. In a walk it is one choice over the totals. */
    public int roll(DiceExpression dice) {
        if (dice instanceof DiceSum sum) {
            requireOpen();
            return walk == null ? sum.roll(this::face) : sum.roll(walk);
        }
        return roll((Dice) dice);
    }

    /** Succeeds {@code successes} times in {@code outOf}: {@code chance(3, 10)} is the top three faces of a d10. */
    public boolean chance(int successes, int outOf) {
        requireOpen();
        Require.atLeast("outOf", outOf, 1);
        Require.range("successes", successes, 0, outOf);
        if (walk == null) {
            return face(outOf) > outOf - successes;
        }
        return Bags.pick(this, walk, List.of(false, true), hit -> hit ? successes : outOf - successes);
    }

    /** Picks one of the options, all equally likely: the first on a 1, the second on a 2, and so on. */
    public <T> T pick(Seq<? extends T> options) {
        Require.that(!options.isEmpty(), "options", "must not be empty");
        return options.get(die(options.size()) - 1);
    }

    /** Picks one of the options, in proportion to its weight of 0 or more. It throws one die of their sum. */
    public <T> T pick(Seq<? extends T> options, ToIntFunction<? super T> weight) {
        requireOpen();
        return Bags.pick(this, walk, options, weight);
    }

    /**
     * Draws a card. A deck is a bag: keep it unshuffled, and {@code deck.remove(card)} is what is left. So there is no
     * order in the state to leak, and equal cards are one branch.
     */
    public <T> T draw(Seq<? extends T> deck) {
        requireOpen();
        Require.that(!deck.isEmpty(), "deck", "must not be empty");
        return Bags.draw(this, walk, deck);
    }

    /** Deals a hand from a deck, as for {@link #draw}. Each different hand is one branch. */
    public <T> Dealt<T> deal(Seq<? extends T> deck, int count) {
        requireOpen();
        return Bags.deal(this, walk, deck, Require.range("count", count, 0, deck.size()));
    }

    /** Puts things in a random order, such as players at a table. Each order is a branch, so do not shuffle a deck. */
    public <T> Seq<T> shuffle(Seq<? extends T> things) {
        requireOpen();
        return Bags.inTurn(this, walk, things, things.size());
    }

    /** Throws up to {@value Dice#MAX_COUNT} like dice, and gives their faces, highest first. Each result is one branch. */
    public Seq<Integer> pool(int count, int sides) {
        requireOpen();
        Require.range("count", count, 0, Dice.MAX_COUNT);
        return Bags.pool(this, walk, count, Require.range("sides", sides, 1, Dice.MAX_SIDES));
    }

    /** Records that something happened. */
    public void emit(E event) {
        requireOpen();
        if (hears(heard, event)) {
            newestFirst = newestFirst.prepend(event);
        }
    }

    /** Apart from {@link #emit}, which the JIT inlines at a rare call only while it is tiny. Then no Step is allocated. */
    private static <E> boolean hears(Predicate<? super E> heard, E event) {
        Objects.requireNonNull(event, "event");
        return heard == ALL || (heard != NONE && heard.test(event));
    }

    /**
     * Runs a part of the step whose rolls matter only through its result. In play it is a plain call. In a {@link Walk},
     * the branches that give an equal result become one.
     *
     * <pre>{@code int damage = step.merged(dice -> Math.max(0, dice.roll(attack) - dice.roll(defence)));}</pre>
     *
     * @param part may roll and emit, but must change nothing outside itself, as a walk runs it many times or not at all
     */
    public <T> T merged(Function<Step<E>, T> part) {
        return walk != null && walk.shared.merges ? Merging.part(this, walk, () -> part.apply(this)) : part.apply(this);
    }

    /**
     * As {@link #merged(Function)}, for a part that depends on its input alone, such as a static method. A walk then
     * works it out once for each input, however many states it is met in.
     */
    public <I, T> T merged(I input, BiFunction<I, Step<E>, T> part) {
        return walk != null && walk.shared.merges ? Merging.part(this, walk, input, part) : part.apply(input, this);
    }

    /**
     * Lets each actor in turn change an immutable value, throwing on this step. In play it is a plain loop. In a {@link
     * Walk}, equal values become one branch after each actor.
     */
    public <T, X> T fold(T first, Seq<? extends X> actors, BiFunction<T, X, T> turn) {
        Seq<X> inOrder = Vector.ofAll(actors);
        return walk != null && walk.shared.merges
                ? Merging.fold(this, walk, first, inOrder.size(), (value, i) -> turn.apply(value, inOrder.get(i)))
                : inOrder.foldLeft(first, turn);
    }

    /**
     * As {@link #fold(Object, Seq, BiFunction)}, for rules that work on a mutable draft, with actors 0 to {@code count -
     * 1}. Play never copies the draft; a walk does, so go on with the one that this returns.
     *
     * @param freeze gives all that the draft holds, as a value with {@code equals}
     * @param thaw gives a new draft that shares nothing mutable with that value
     */
    public <D, T> D fold(D draft, int count, ObjIntConsumer<D> turn, Function<D, T> freeze, Function<T, D> thaw) {
        if (walk != null && walk.shared.merges && count > 0) {
            return thaw.apply(Merging.fold(this, walk, freeze.apply(draft), count, (value, actor) -> {
                D copy = thaw.apply(value);
                turn.accept(copy, actor);
                return freeze.apply(copy);
            }));
        }
        for (int actor = 0; actor < count; actor++) {
            turn.accept(draft, actor);
        }
        return draft;
    }

    /**
     * Whether rules that keep a log in their state should add to it. It is false only in a {@link Walk}, where a log
     * would hold apart branches that are otherwise equal. Nothing that the rules decide may depend on the log.
     */
    public boolean keepsLog() {
        return walk == null || walk.shared.keepsLog;
    }

    /**
     * Sets up another game within this step, on the same dice.
     *
     * @param asOwn turns each of its events into one of this game's
     */
    public <S, F> S start(Rules<S, ?, F> rules, Function<? super F, ? extends E> asOwn) {
        return this.<S, F>nested(rules::setUp, asOwn);
    }

    /**
     * Takes an action of another game within this step, on the same dice. Have your own {@code check} ask its rules.
     *
     * @param asOwn turns each of its events into one of this game's
     * @throws IllegalStateException if those rules reject the action
     */
    public <S, A, F> S apply(Rules<S, A, F> rules, S state, A action, Function<? super F, ? extends E> asOwn) {
        Option<Rejection> rejection = rules.check(state, action);
        if (rejection.isDefined()) {
            throw new IllegalStateException("The inner game rejects " + action + ", which the outer check let through: "
                    + rejection.get().message());
        }
        return this.<S, F>nested(inner -> rules.resolve(state, action, inner), asOwn);
    }

    @SuppressWarnings("unchecked") // Its events are set aside while the inner game has it.
    private <S, F> S nested(Function<Step<F>, S> body, Function<? super F, ? extends E> asOwn) {
        Predicate<? super E> outer = heard;
        Predicate<? super F> inner =
                outer == ALL ? ALL : outer == NONE ? NONE : event -> outer.test(asOwn.apply(event));
        Merging.Result<S, F> result = ((Step<F>) this).listen(inner, body);
        append(result.events().map(asOwn));
        return result.value();
    }

    /** Runs the body, and gives its events that are wanted, newest first, in place of recording them. */
    <T> Merging.Result<T, E> listen(Predicate<? super E> wanted, Function<Step<E>, T> body) {
        requireOpen();
        Predicate<? super E> outer = heard;
        List<E> earlier = newestFirst;
        heard = wanted;
        newestFirst = List.empty();
        try {
            return new Merging.Result<>(body.apply(this), newestFirst);
        } finally {
            heard = outer;
            newestFirst = earlier;
        }
    }

    /** Runs a part down each of its own branches, leaving this step as it was. */
    <T> void walkApart(Supplier<T> part, List<E> earlier, BiConsumer<Merging.Result<T, E>, BranchWalk> each) {
        BranchWalk outer = Objects.requireNonNull(walk);
        BranchWalk inner = new BranchWalk(outer.shared);
        List<E> before = newestFirst;
        int calls = callsLeft;
        Cascade running = cascade;
        walk = inner;
        try {
            do {
                newestFirst = earlier;
                callsLeft = calls;
                cascade = running;
                T value = part.get();
                each.accept(new Merging.Result<>(value, newestFirst), inner);
            } while (inner.advance());
        } finally {
            walk = outer;
            newestFirst = before;
            cascade = running;
        }
    }

    /** Records events that have been heard already, given newest first. */
    void append(List<E> events) {
        newestFirst = events.isEmpty() ? newestFirst : newestFirst.prependAll(events);
    }

    Predicate<? super E> heard() {
        return heard;
    }

    /** The mods' actions that are being carried out, if any are. */
    @Nullable
    Cascade cascade() {
        return cascade;
    }

    void cascade(@Nullable Cascade running) {
        cascade = running;
    }

    /** Sets how many more calls it takes, and gives the number before. It is how a mod that rolls for ever is stopped. */
    int allow(int calls) {
        int before = callsLeft;
        callsLeft = calls;
        return before;
    }

    /** Makes it ready for another transition, on the dice that it has reached. */
    void reopen() {
        callsLeft = Integer.MAX_VALUE;
        cascade = null;
        newestFirst = List.empty();
    }

    /** Ends its transition, and gives the events. */
    List<E> close() {
        callsLeft = CLOSED;
        return newestFirst.length() < 2 ? newestFirst : reversed(newestFirst);
    }

    /** Vavr's own goes through an iterator and a function, which every other list in the program shares. */
    private static <E> List<E> reversed(List<E> events) {
        List<E> reversed = List.of(events.head());
        for (List<E> rest = events.tail(); !rest.isEmpty(); rest = rest.tail()) {
            reversed = reversed.prepend(rest.head());
        }
        return reversed;
    }

    Rng rng() {
        return new Rng(state, script);
    }

    <S> Transition<S, E> finish(S result, Rng given) {
        Rng next = script == null && state == given.state() ? given : rng();
        return new Transition<>(Objects.requireNonNull(result, "state"), close(), next);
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
        if (--callsLeft < 0) {
            throw spent(callsLeft);
        }
    }

    private static IllegalStateException spent(int callsLeft) {
        return new IllegalStateException(
                callsLeft < CLOSED
                        ? "A Step cannot be used after the transition that it was made for"
                        : "it throws dice without end");
    }
}
