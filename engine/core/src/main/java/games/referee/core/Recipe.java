package games.referee.core;

import io.vavr.Lazy;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The parts of a descriptor that need the rules' own class {@code R}, which is kept out of the public types. */
final class Recipe<C, R extends Rules<S, A, E>, S, A, E> {
    record Snapshot<R, S, P>(Class<P> type, BiFunction<R, S, P> capture, BiFunction<R, P, S> restore) {
        S restoreFrom(R rules, Object value) {
            return restore.apply(rules, type.cast(value));
        }
    }

    BiFunction<C, Extensions, R> rules;
    Option<Function<R, Perspective<S, E>>> perspective = Option.none();
    boolean seeAlike = true;
    Option<BiFunction<R, S, String>> board = Option.none();
    Option<Seats.Each<R, S, String>> seatBoard = Option.none();
    Map<String, BiFunction<R, S, String>> queries = LinkedHashMap.empty();
    Map<String, Function<R, Policy<S, A>>> bots = LinkedHashMap.empty();
    BiFunction<R, S, Seq<A>> hostActions = (unusedRules, unusedState) -> List.empty();
    Predicate<? super A> isHostAction = HostAction.class::isInstance;
    Option<Snapshot<R, S, ?>> snapshot = Option.none();
    Option<BiFunction<R, S, ?>> digest = Option.none();
    Option<ToIntFunction<R>> seats = Option.none();
    Predicate<R> isCooperative = unusedRules -> false;
    Option<Seats.Split<R, S, A>> split = Option.none();
    Option<Seats.Each<R, S, Integer>> score = Option.none();
    Option<Seats.Redeal<R, S>> redeal = Option.none();

    Recipe(BiFunction<C, Extensions, R> rules) {
        this.rules = rules;
    }

    /** A copy, so that a builder that goes on being used changes no rule set that it has built. */
    Recipe(Recipe<C, R, S, A, E> other) {
        rules = other.rules;
        perspective = other.perspective;
        seeAlike = other.seeAlike;
        board = other.board;
        seatBoard = other.seatBoard;
        queries = other.queries;
        bots = other.bots;
        hostActions = other.hostActions;
        isHostAction = other.isHostAction;
        snapshot = other.snapshot;
        digest = other.digest;
        seats = other.seats;
        isCooperative = other.isCooperative;
        split = other.split;
        score = other.score;
        redeal = other.redeal;
        Require.that(split.isEmpty() || seats.isDefined(), "seats", "must be given where moves are");
    }

    Parts<S, A, E> bind(C config, Extensions extensions) {
        R made = rules.apply(config, extensions);
        Function<S, Object> capture =
                state -> snapshot.isDefined() ? snapshot.get().capture.apply(made, state) : state;
        return new Parts<>(
                made,
                perspective.isDefined() ? perspective.get().apply(made) : (state, side) -> capture.apply(state),
                state -> board.map(draw -> draw.apply(made, state))
                        .orElse(() -> seatBoard.map(
                                draw -> draw.of(made, state, made.status(state).side()))),
                (state, seat) -> seatBoard.map(draw -> draw.of(made, state, seat)),
                (name, state) -> queries.get(name).map(answer -> answer.apply(made, state)),
                name -> bots.get(name).map(bot -> bot.apply(made)),
                state -> hostActions.apply(made, state),
                isHostAction,
                capture,
                value -> restore(made, value),
                state -> digest.map(hashed -> hashed.apply(made, state)),
                new Seats<>(made, plan(made)),
                Option.none());
    }

    private Seats.Plan<S, A> plan(R made) {
        return new Seats.Plan<S, A>(
                Lazy.of(() -> seats.isDefined()
                        ? Require.atLeast("seats", seats.get().applyAsInt(made), 1)
                        : Seats.sidesMet(made)),
                isCooperative.test(made),
                seeAlike,
                split.map(own -> (unused, state, action, seat) -> own.moveOf(made, state, action, seat)),
                score.map(own -> (unused, state, seat) -> own.of(made, state, seat)),
                redeal.map(own -> (unused, state, seat, step) -> own.redeal(made, state, seat, step)));
    }

    @SuppressWarnings("unchecked") // With no snapshot type, a snapshot is the state itself.
    private S restore(R made, Object value) {
        return snapshot.isDefined() ? snapshot.get().restoreFrom(made, value) : (S) value;
    }
}
