package games.referee.testkit;

import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Transition;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A given/when/then test of one rule:
 *
 * <pre>{@code
 * Scenario.given(rules, state).withFaces(1).when(ROLL).thenEvents(new Rolled(1), new TurnLost(0));
 * }</pre>
 *
 * <p>Nothing passes by accident. Events must match exactly and in order, a scenario with no dice fails if the rules
 * throw one, and faces that are left over fail it too.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Scenario<S, A, E> {
    private final Rules<S, A, E> rules;
    private final S state;
    private final Rng rng;
    private final boolean mustUseAllFaces;

    private Scenario(Rules<S, A, E> rules, S state, Rng rng, boolean mustUseAllFaces) {
        this.rules = rules;
        this.state = state;
        this.rng = rng;
        this.mustUseAllFaces = mustUseAllFaces;
    }

    /** Starts from a state, with no dice. */
    public static <S, A, E> Scenario<S, A, E> given(Rules<S, A, E> rules, S state) {
        return new Scenario<>(rules, state, Rng.faces(), false);
    }

    /** Starts from a new game that is set up with this RNG, and goes on with it. */
    public static <S, A, E> Scenario<S, A, E> givenNewGame(Rules<S, A, E> rules, Rng rng) {
        Transition<S, E> start = rules.start(rng);
        return new Scenario<>(rules, start.state(), start.rng(), false);
    }

    /** Goes on with just these faces, all of which must be used by the end of the next {@link #when}. */
    public Scenario<S, A, E> withFaces(int... faces) {
        return new Scenario<>(rules, state, Rng.faces(faces), true);
    }

    /** Goes on with another RNG. */
    public Scenario<S, A, E> withRng(Rng rng) {
        return new Scenario<>(rules, state, rng, false);
    }

    /** Takes actions on the way to the one under test. Each must be accepted. */
    @SafeVarargs
    public final Scenario<S, A, E> after(A... actions) {
        Scenario<S, A, E> now = this;
        for (A action : actions) {
            Transition<S, E> next = now.attempt(action).accepted();
            now = new Scenario<>(rules, next.state(), next.rng(), mustUseAllFaces);
        }
        return now;
    }

    /** Takes the action under test. */
    public Result<S, A, E> when(A action) {
        Result<S, A, E> result = attempt(action);
        if (mustUseAllFaces
                && result.result.isRight()
                && !result.accepted().rng().equals(Rng.faces())) {
            throw new AssertionError(
                    action + " left dice unused: " + result.accepted().rng());
        }
        return result;
    }

    /** The same as {@link #when}, which is a keyword in Kotlin. */
    public Result<S, A, E> whenever(A action) {
        return when(action);
    }

    /** The state so far. */
    public S state() {
        return state;
    }

    private Result<S, A, E> attempt(A action) {
        return new Result<>(rules, action, rules.apply(state, action, rng));
    }

    /**
     * What the action under test gave. Every check but {@link #thenRejected} fails if it was rejected.
     *
     * @param <S> the state
     * @param <A> the actions
     * @param <E> the events
     */
    public static final class Result<S, A, E> {
        private final Rules<S, A, E> rules;
        private final A action;
        private final Either<Rejection, Transition<S, E>> result;

        private Result(Rules<S, A, E> rules, A action, Either<Rejection, Transition<S, E>> result) {
            this.rules = rules;
            this.action = action;
            this.result = result;
        }

        /** Expects just these events, in this order. */
        @SafeVarargs
        public final Result<S, A, E> thenEvents(E... events) {
            Seq<E> expected = List.empty();
            for (E event : events) {
                expected = expected.append(event);
            }
            if (!Objects.equals(expected, events())) {
                throw mismatch("events", expected.mkString("\n            "), events().mkString("\n            "));
            }
            return this;
        }

        /** Expects this state. */
        public Result<S, A, E> thenState(S expected) {
            return expect("state", expected, state());
        }

        /** Runs your own assertions on the state. */
        public Result<S, A, E> thenStateSatisfies(Consumer<? super S> assertions) {
            assertions.accept(state());
            return this;
        }

        /** Expects this status. */
        public Result<S, A, E> thenStatus(Status expected) {
            return expect("status", expected, rules.status(state()));
        }

        /** Expects this rejection. */
        public void thenRejected(Rejection expected) {
            expect("rejection", expected, rejection());
        }

        /** Expects a rejection with this code. */
        public void thenRejected(String code) {
            expect("rejection", code, rejection().code());
        }

        /** The new state. */
        public S state() {
            return accepted().state();
        }

        /** The events. */
        public Seq<E> events() {
            return accepted().events();
        }

        /** Goes on from the new state. */
        public Scenario<S, A, E> and() {
            return new Scenario<>(rules, state(), accepted().rng(), false);
        }

        private Transition<S, E> accepted() {
            return result.getOrElseThrow(rejection ->
                    new AssertionError(action + " was rejected with " + rejection.code() + ": " + rejection.message()));
        }

        private Rejection rejection() {
            return result.swap()
                    .getOrElseThrow(next -> new AssertionError(action + " was accepted, with " + next.events()));
        }

        private Result<S, A, E> expect(String what, Object expected, Object actual) {
            if (!expected.equals(actual)) {
                throw mismatch(what, expected, actual);
            }
            return this;
        }

        private AssertionError mismatch(String what, Object expected, Object actual) {
            return new AssertionError(
                    "Wrong " + what + " for " + action + "\n  expected: " + expected + "\n  but got:  " + actual);
        }
    }
}
