package games.referee.core;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Consumer;

/**
 * A game's rules, as one pure function: state, action and RNG give a rejection, or a new state, events and the next RNG.
 *
 * <p>A host calls {@link #start} and {@link #apply}, or lets a {@link Match} do so. An author writes the four abstract
 * methods and keeps these laws, which {@code referee-testkit} checks:
 *
 * <ol>
 *   <li>Equal state, action and RNG give an equal result, on any JVM, locale or thread.
 *   <li>No call changes its inputs or an earlier result.
 *   <li>{@code apply} rejects just what {@code check} rejects, using no randomness. No action throws in any state.
 *   <li>Every listed action is accepted, in a stable order. Every accepted player action is listed, or is another
 *       spelling of a listed one. Host actions, whose arguments are open-ended, are accepted but not listed.
 *   <li>An ongoing game has a legal action. A finished one has none and rejects everything.
 *   <li>Parsing a formatted action gives the action.
 *   <li>The rule set's own invariants hold in every reachable state.
 *   <li>A game saved, loaded and played on equals the same game never saved.
 *   <li>An action's outcomes add up to exactly 1, and include what {@code apply} gives.
 * </ol>
 *
 * <p>Rules hold no mutable state, so any number of threads may share one instance.
 *
 * @param <S> the state: an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the actions
 * @param <E> the events
 */
public abstract class Rules<S, A, E> {
    // What the rules were made for, so that a match is never saved or solved as another game. Play reads neither.
    private final Option<Object> givenConfig;
    private volatile Option<Game<?, S, A, E>> madeFor = Option.none();

    /** For rules that have no config, or that are only ever made through their {@link RuleSet}. */
    protected Rules() {
        givenConfig = Option.none();
    }

    /** For rules that hosts also make directly. Their matches then know their {@linkplain Match#config config}. */
    protected Rules(Object config) {
        givenConfig = Option.some(config);
    }

    final Option<Game<?, S, A, E>> madeFor() {
        return madeFor;
    }

    final Option<Object> knownConfig() {
        return madeFor.<Object>map(Game::config).orElse(givenConfig);
    }

    final void noteMadeFor(Game<?, S, A, E> game) {
        madeFor = madeFor.orElse(Option.some(game));
    }

    /** Makes the first state. All chance and all events go through {@code step}. */
    protected abstract S setUp(Step<E> step);

    /**
     * Says why the action cannot be taken, if it cannot. It sees no dice. By default it accepts just the {@link
     * #legalActions}: override it to give reasons, or to take host actions and other spellings.
     */
    public Option<Rejection> check(S state, A action) {
        if (legalActions(state).indexOf(action) != -1) {
            return Option.none();
        }
        return Option.some(
                status(state).isOver()
                        ? Rejection.of("game-over", "The game is over.")
                        : Rejection.of("illegal-action", "That is not a legal move now."));
    }

    /** Carries out an action that {@link #check} has accepted. All chance and all events go through {@code step}. */
    protected abstract S resolve(S state, A action, Step<E> step);

    /** Lists what the side to move may do, in a stable order. */
    public abstract Seq<A> legalActions(S state);

    /** Says whose move it is, or how the game ended. */
    public abstract Status status(S state);

    /**
     * Checks the invariants of a state that comes from outside, such as a save. Play never calls it, so it may be slow.
     * By default every state passes.
     *
     * @throws InvalidValueException naming the first invariant that is broken
     */
    public void validate(S state) {}

    /** Sets up a new game. */
    public final Transition<S, E> start(Rng rng) {
        return Step.run(rng, this::setUp);
    }

    /**
     * Takes one action.
     *
     * @throws ScriptedDiceException only if {@code rng} is a {@linkplain Rng#faces list of faces} that does not fit
     */
    public final Either<Rejection, Transition<S, E>> apply(S state, A action, Rng rng) {
        Option<Rejection> rejection = check(state, action);
        if (rejection.isDefined()) {
            return Either.left(rejection.get());
        }
        Step<E> step = new Step<>(rng, Step.ALL);
        return Either.right(step.finish(resolve(state, action, step), rng));
    }

    /**
     * Gives every way that an action can turn out, with its exact chance, by running it down every branch of its dice.
     * There is one outcome for each branch, lowest faces first, so two outcomes may be alike. For real turns, whose
     * branches run to millions, use a {@link Walk}.
     *
     * @param limit the most branches to walk, at least 1
     * @return the outcomes; or the action's rejection, or {@link TooManyBranches}
     */
    public final Either<Rejection, Seq<Outcome<S, E>>> outcomes(S state, A action, int limit) {
        ArrayList<Outcome<S, E>> outcomes = new ArrayList<>();
        Option<Rejection> refusal = forEachOutcome(state, action, limit, outcomes::add);
        return refusal.isDefined() ? Either.left(refusal.get()) : Either.right(Vector.ofAll(outcomes));
    }

    /**
     * As {@link #outcomes}, but hands each outcome over and keeps none, for actions with millions of branches.
     *
     * @return none if every outcome was given; or the action's rejection; or {@link TooManyBranches}, which may come after
     *     some outcomes were given
     */
    public final Option<Rejection> forEachOutcome(S state, A action, int limit, Consumer<? super Outcome<S, E>> each) {
        Walk<S, A, E> everyBranch = new Walk<>(this, new BranchWalk.Shared(limit, false, true), Step.ALL);
        return check(state, action)
                .orElse(() -> everyBranch.run(
                        step -> resolve(state, action, step),
                        (next, events, walk) -> each.accept(new Outcome<>(next, events, walk.probability()))));
    }
}
