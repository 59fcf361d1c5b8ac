package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * What a variant lays over the game below it. A variant is one layer, and one more for each value that it keeps.
 *
 * @param <B> the state of the game below
 * @param <S> the layer's own state
 */
record Layer<C, B, S, A, E>(
        RuleSet<C, B, A, E> below,
        Carrier<B, S> carrier,
        Seq<BiFunction<? super S, ? super A, ? extends Option<? extends Rejection>>> prohibitions,
        Seq<Listener<S, E, S>> updates,
        Seq<Listener<S, E, Iterable<? extends A>>> reactions) {

    record Listener<S, E, R>(ModPart part, Class<? extends E> kind, Reaction<S, E, R> reaction) {
        R answer(S state, E event, Step<E> step) {
            return part.call(step, () -> reaction.react(state, event, step));
        }
    }

    static <C, B, S, A, E> Layer<C, B, S, A, E> over(RuleSet<C, B, A, E> below, Carrier<B, S> carrier) {
        return new Layer<>(below, carrier, List.empty(), List.empty(), List.empty());
    }

    Layer<C, B, S, A, E> forbidding(BiFunction<? super S, ? super A, ? extends Option<? extends Rejection>> rule) {
        return new Layer<>(below, carrier, prohibitions.append(rule), updates, reactions);
    }

    Layer<C, B, S, A, E> updating(Listener<S, E, S> update) {
        return new Layer<>(below, carrier, prohibitions, updates.append(update), reactions);
    }

    Layer<C, B, S, A, E> reacting(Listener<S, E, Iterable<? extends A>> reaction) {
        return new Layer<>(below, carrier, prohibitions, updates, reactions.append(reaction));
    }

    boolean listensTo(E event) {
        return updates.exists(each -> each.kind.isInstance(event))
                || reactions.exists(each -> each.kind.isInstance(event));
    }

    /** The parts of the game below, seen through this layer. */
    Parts<S, A, E> bind(String mod, C config, Extensions extensions, Map<String, Function<S, String>> ownQueries) {
        Game<C, B, A, E> game = below.game(config, extensions);
        Parts<B, A, E> parts = game.parts();
        VariantRules<B, S, A, E> rules = new VariantRules<>(mod, this, game);
        return new Parts<>(
                rules,
                perspective(parts.perspective()),
                state -> parts.board().apply(carrier.below(state)).map(board -> carrier.board(board, state)),
                (state, seat) ->
                        parts.seatBoard().apply(carrier.below(state), seat).map(board -> carrier.board(board, state)),
                (name, state) -> ownQueries
                        .get(name)
                        .map(query -> query.apply(state))
                        .orElse(() -> parts.query().apply(name, carrier.below(state))),
                name -> parts.bot().apply(name).map(bot -> rules.keepingToTheRules(bot.seeing(carrier::below))),
                state -> parts.hostActions().apply(carrier.below(state)),
                parts.isHostAction(),
                state -> carrier.around(parts.snapshot().apply(carrier.below(state)), state),
                snapshot -> carrier.restore(snapshot, parts.restore()),
                state -> parts.digest().apply(carrier.below(state)).map(digest -> carrier.around(digest, state)),
                parts.seats().through(rules, carrier),
                Option.some(game.original()));
    }

    private Perspective<S, E> perspective(Perspective<B, E> inner) {
        return new Perspective<>() {
            @Override
            public Object view(S state, int side) {
                return carrier.around(inner.view(carrier.below(state), side), state);
            }

            @Override
            public Seq<E> events(S before, Seq<E> events, S after, int side) {
                return inner.events(carrier.below(before), events, carrier.below(after), side);
            }
        };
    }
}
