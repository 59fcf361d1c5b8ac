package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A game in progress, as an immutable timeline. It carries the state, the RNG and the history, and every move gives a
 * new match. Undo restores the RNG too, so it never rerolls. Any number of threads may share a match.
 *
 * <p>A match keeps all its history unless told otherwise, as actions with sparse checkpoints.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Match<S, A, E> {
    /** What stays the same from step to step. */
    private record Terms<S, A, E>(Rules<S, A, E> rules, Option<Rng> firstRng, int historyLimit) {}

    private final Terms<S, A, E> terms;
    private final Transition<S, E> now;
    private final long step;
    private final long earliestStep;
    private final Timeline<S, A, E> past;
    private final List<A> undone;

    private Match(
            Terms<S, A, E> terms,
            Transition<S, E> now,
            long step,
            long earliestStep,
            Timeline<S, A, E> past,
            List<A> undone) {
        this.terms = terms;
        this.now = now;
        this.step = step;
        this.earliestStep = earliestStep;
        this.past = past;
        this.undone = undone;
    }

    /** Sets up a new game from a seed. */
    public static <S, A, E> Match<S, A, E> start(Rules<S, A, E> rules, long seed) {
        return start(rules, Rng.seeded(seed));
    }

    /** Sets up a new game from any RNG. */
    public static <S, A, E> Match<S, A, E> start(Rules<S, A, E> rules, Rng rng) {
        return begin(rules, Option.some(rng), rules.start(rng), 0);
    }

    /**
     * Takes up a game from any state, with no history before it.
     *
     * @throws InvalidValueException if the state breaks the rules' invariants
     */
    public static <S, A, E> Match<S, A, E> resume(Rules<S, A, E> rules, S state, Rng rng) {
        return resume(rules, state, rng, 0);
    }

    /** As {@link #resume(Rules, Object, Rng)}, counting on from {@code step} steps already played. */
    public static <S, A, E> Match<S, A, E> resume(Rules<S, A, E> rules, S state, Rng rng, long step) {
        Require.range("step", step, 0, Long.MAX_VALUE);
        rules.validate(state);
        return begin(rules, Option.none(), new Transition<>(state, List.empty(), rng), step);
    }

    private static <S, A, E> Match<S, A, E> begin(
            Rules<S, A, E> rules, Option<Rng> firstRng, Transition<S, E> first, long step) {
        var terms = new Terms<>(rules, firstRng, Integer.MAX_VALUE);
        return new Match<>(terms, first, step, step, Timeline.at(step, first), List.empty());
    }

    /** The same match, from now on able to undo at most {@code steps} steps. */
    public Match<S, A, E> keepingLast(int steps) {
        var limited = new Terms<>(terms.rules, terms.firstRng, Require.atLeast("steps", steps, 0));
        long earliest = Math.max(earliestStep, step - steps);
        return new Match<>(limited, now, step, earliest, past.since(earliest), undone);
    }

    /** The same match with no undo, in constant memory however long it runs. */
    public Match<S, A, E> keepingNoHistory() {
        return keepingLast(0);
    }

    /** Takes an action. Whatever was undone can no longer be redone. */
    public Either<Rejection, Match<S, A, E>> play(A action) {
        return advance(action, List.empty());
    }

    /** Takes the actions in order: all of them, or none if one is rejected. */
    public Either<Rejection, Match<S, A, E>> playAll(Iterable<? extends A> actions) {
        Either<Rejection, Match<S, A, E>> result = Either.right(this);
        for (A action : actions) {
            result = result.get().play(action);
            if (result.isLeft()) {
                break;
            }
        }
        return result;
    }

    /**
     * Lets a bot play every side until the game ends, or for at most {@code maxSteps} more steps.
     *
     * @param seed the seed of the bot's own chance; see {@link Policy#rngFor}
     * @return the match; or the rejection, if the bot chose an illegal action
     */
    public Either<Rejection, Match<S, A, E>> playOut(Policy<S, A> bot, long seed, int maxSteps) {
        Either<Rejection, Match<S, A, E>> result = Either.right(this);
        Policy<S, A> policy = bot;
        for (int i = 0; i < maxSteps && result.exists(match -> !match.status().isOver()); i++) {
            Match<S, A, E> match = result.get();
            Decision<S, A> decision = policy.decide(match.state(), Policy.rngFor(seed, match.step));
            policy = decision.next();
            result = match.play(decision.action());
        }
        return result;
    }

    private Either<Rejection, Match<S, A, E>> advance(A action, List<A> stillUndone) {
        if (step == Long.MAX_VALUE) {
            return Either.left(Rejection.of("no-such-step", "The match cannot count past step " + step + "."));
        }
        return terms.rules.apply(state(), action, rng()).map(next -> {
            long earliest = Math.max(earliestStep, step + 1 - terms.historyLimit);
            return new Match<>(terms, next, step + 1, earliest, past.add(action, next, earliest), stillUndone);
        });
    }

    /** Goes back one step, or is rejected with {@code nothing-to-undo}. */
    public Either<Rejection, Match<S, A, E>> undo() {
        return canUndo() ? seek(step - 1) : Either.left(Rejection.of("nothing-to-undo", "There is nothing to undo."));
    }

    /** Takes the last undone step again, with the same result, or is rejected with {@code nothing-to-redo}. */
    public Either<Rejection, Match<S, A, E>> redo() {
        return canRedo() ? seek(step + 1) : Either.left(Rejection.of("nothing-to-redo", "There is nothing to redo."));
    }

    /** Undoes or redoes until {@link #step()} is {@code target}, or is rejected with {@code no-such-step}. */
    public Either<Rejection, Match<S, A, E>> seek(long target) {
        long latest = step + undone.size();
        if (target < earliestStep || target > latest) {
            return Either.left(Rejection.of(
                    "no-such-step",
                    "The match keeps steps " + earliestStep + " to " + latest + ", not " + target + "."));
        }
        if (target < step) {
            Timeline<S, A, E> shorter = past.upTo(target);
            List<A> redoable = undone.prependAll(past.actionsSince(target));
            return Either.right(
                    new Match<>(terms, shorter.replay(terms.rules), target, earliestStep, shorter, redoable));
        }
        Either<Rejection, Match<S, A, E>> result = Either.right(this);
        for (long at = step; at < target; at++) {
            result = result.flatMap(match -> match.advance(match.undone.head(), match.undone.tail()));
        }
        return result;
    }

    /** Whether there is a step to undo. */
    public boolean canUndo() {
        return step > earliestStep;
    }

    /** Whether there is a step to redo. */
    public boolean canRedo() {
        return !undone.isEmpty();
    }

    /** The rules that it is played by. */
    public Rules<S, A, E> rules() {
        return terms.rules;
    }

    /**
     * The config that its rules were made for. It is none only for rules that were made outside their {@link RuleSet}
     * and were not {@linkplain Rules#Rules(Object) given it}.
     */
    public Option<Object> config() {
        return terms.rules.knownConfig();
    }

    /** The present state. */
    public S state() {
        return now.state();
    }

    /** The events of the step that led here, or of the set-up. A resumed match has none. */
    public Seq<E> events() {
        return now.events();
    }

    /** The RNG that the next action will use. */
    public Rng rng() {
        return now.rng();
    }

    /** Whose move it is, or how the game ended. */
    public Status status() {
        return terms.rules.status(state());
    }

    /** What the side to move may do. */
    public Seq<A> legalActions() {
        return terms.rules.legalActions(state());
    }

    /** How many actions lead from the start to here. */
    public long step() {
        return step;
    }

    /** The earliest step that undo can reach. */
    public long earliestStep() {
        return earliestStep;
    }

    /** The actions from {@link #earliestStep()} to here, oldest first. */
    public Seq<A> history() {
        return past.actionsSince(earliestStep);
    }

    /** The actions that can be redone, next first. */
    public Seq<A> undone() {
        return undone;
    }

    /** The most steps that it keeps for undo; none if it keeps them all. */
    public Option<Integer> historyLimit() {
        return Option.when(terms.historyLimit != Integer.MAX_VALUE, terms.historyLimit);
    }

    /** The RNG that the game was set up with; none for a resumed match. */
    public Option<Rng> firstRng() {
        return terms.firstRng;
    }

    @Override
    public String toString() {
        return "Match[step " + step + ", " + status() + "]";
    }
}
