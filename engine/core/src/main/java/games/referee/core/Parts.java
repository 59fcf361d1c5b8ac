package games.referee.core;

import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The parts of a descriptor that need the rules' own class {@code R}, which is kept out of the public types. */
record Parts<C, R extends Rules<S, A, E>, S, A, E>(
        Function<C, R> rules,
        Option<Function<R, Perspective<S, E>>> perspective,
        Option<BiFunction<R, S, String>> board,
        Map<String, Query<R, S>> queries,
        Map<String, Function<R, Policy<S, A>>> bots,
        BiFunction<R, S, Seq<A>> hostActions,
        Option<Snapshot<R, S, ?>> snapshot,
        Option<BiFunction<R, S, ?>> digest) {

    record Query<R, S>(Usage usage, BiFunction<R, S, String> answer) {}

    record Snapshot<R, S, P>(Class<P> type, BiFunction<R, S, P> capture, BiFunction<R, P, S> restore) {
        S restoreFrom(R rules, Object value) {
            return restore.apply(rules, type.cast(value));
        }
    }

    Bound<R, S, A, E> bind(C config) {
        return new Bound<>(this, rules.apply(config));
    }

    /** The parts, joined to the rules for one config. */
    record Bound<R extends Rules<S, A, E>, S, A, E>(Parts<?, R, S, A, E> parts, R rules) {
        Perspective<S, E> perspective() {
            return parts.perspective.isDefined()
                    ? parts.perspective.get().apply(rules)
                    : (state, side) -> snapshot(state);
        }

        Option<String> board(S state) {
            return parts.board.map(board -> board.apply(rules, state));
        }

        Option<String> query(String name, S state) {
            return parts.queries.get(name).map(query -> query.answer.apply(rules, state));
        }

        Option<Policy<S, A>> bot(String name) {
            return parts.bots.get(name).map(bot -> bot.apply(rules));
        }

        Seq<A> hostActions(S state) {
            return parts.hostActions.apply(rules, state);
        }

        Object snapshot(S state) {
            return parts.snapshot.isDefined() ? parts.snapshot.get().capture.apply(rules, state) : state;
        }

        Option<Object> digest(S state) {
            return parts.digest.map(digest -> digest.apply(rules, state));
        }

        @SuppressWarnings("unchecked") // With no snapshot type, a snapshot is the state itself.
        S restore(Object snapshot) {
            return parts.snapshot.isDefined() ? parts.snapshot.get().restoreFrom(rules, snapshot) : (S) snapshot;
        }
    }
}
