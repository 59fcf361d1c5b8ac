package games.referee.core;

import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;

/** The rules of the game below, with one {@link Layer}'s prohibitions and reactions. */
final class VariantRules<B, S, A, E> extends Rules<S, A, E> {
    private final Layer<?, B, S, A, E> layer;
    private final Carrier<B, S> carrier;
    private final Game<?, B, A, E> game;
    private final Rules<B, A, E> below;
    private final ModPart prohibition;
    private final Predicate<E> listensTo;

    VariantRules(String mod, Layer<?, B, S, A, E> layer, Game<?, B, A, E> game) {
        this.layer = layer;
        this.carrier = layer.carrier();
        this.game = game;
        this.below = game.rules();
        this.prohibition = new ModPart(mod, "prohibition");
        this.listensTo = layer::listensTo;
    }

    @Override
    protected S setUp(Step<E> step) {
        return settle(pad -> carrier.first(below.setUp(pad)), step);
    }

    @Override
    protected S resolve(S state, A action, Step<E> step) {
        return settle(pad -> carrier.with(state, below.resolve(carrier.below(state), action, pad)), step);
    }

    /** Lets the game below act, and then answers its events in order. */
    private S settle(Function<Step<E>, S> act, Step<E> step) {
        if (layer.updates().isEmpty() && layer.reactions().isEmpty()) {
            return act.apply(step);
        }
        // A search drops events, but the ones that this layer answers are part of the rules.
        Predicate<? super E> outer = step.heard();
        Predicate<? super E> wanted =
                outer == Step.ALL ? Step.ALL : outer == Step.NONE ? listensTo : listensTo.or(outer);
        Merging.Result<S, E> done = step.listen(wanted, act);
        step.append(outer == Step.ALL ? done.events() : done.events().filter(outer));
        Answering answering = new Answering(done.value(), step);
        done.events().reverse().forEach(answering::answer);
        return answering.state;
    }

    private final class Answering {
        private final Step<E> step;
        private S state;

        Answering(S state, Step<E> step) {
            this.state = state;
            this.step = step;
        }

        void answer(E event) {
            for (var update : layer.updates()) {
                if (update.kind().isInstance(event)) {
                    state = update.answer(state, event, step);
                }
            }
            for (var reaction : layer.reactions()) {
                if (reaction.kind().isInstance(event)) {
                    reaction.part()
                            .carryOut(reaction.answer(state, event, step), step, game::isHostAction, this::attempt);
                }
            }
        }

        private Option<Rejection> attempt(A action) {
            Option<Rejection> refusal = below.check(carrier.below(state), action);
            if (refusal.isEmpty()) {
                state = resolve(state, action, step);
            }
            return refusal;
        }
    }

    @Override
    public Option<Rejection> check(S state, A action) {
        Option<Rejection> refusal = below.check(carrier.below(state), action);
        if (refusal.isDefined() || layer.prohibitions().isEmpty()) {
            return refusal;
        } else if (isStalemate(state)) {
            return Option.some(Rejection.of(
                    "game-over", "The game is drawn: " + Text.quote(prohibition.mod()) + " forbids every move."));
        }
        // A prohibition is asked of the listed spelling, so that no other gets round it.
        return game.listed(carrier.below(state), action).flatMap(listed -> forbidden(state, listed));
    }

    @Override
    public Seq<A> legalActions(S state) {
        Seq<A> legal = below.legalActions(carrier.below(state));
        return layer.prohibitions().isEmpty()
                ? legal
                : legal.filter(action -> forbidden(state, action).isEmpty());
    }

    @Override
    public Status status(S state) {
        Status status = below.status(carrier.below(state));
        return !status.isOver() && !layer.prohibitions().isEmpty() && isStalemate(state) ? Status.DRAWN : status;
    }

    private boolean isStalemate(S state) {
        return below.legalActions(carrier.below(state))
                .forAll(action -> forbidden(state, action).isDefined());
    }

    private Option<Rejection> forbidden(S state, A action) {
        for (var rule : layer.prohibitions()) {
            Option<? extends Rejection> refusal = prohibition.call(() -> rule.apply(state, action));
            if (refusal.isDefined()) {
                return Option.some(prohibition.call(refusal::get));
            }
        }
        return Option.none();
    }

    @Override
    public void validate(S state) {
        try {
            below.validate(carrier.below(state));
        } catch (InvalidValueException e) {
            throw carrier.keptType().isDefined() ? e.within("game") : e;
        }
    }

    /** A bot of the game below knows nothing of prohibitions, so where it breaks one it moves at random. */
    Policy<S, A> keepingToTheRules(Policy<S, A> bot) {
        return layer.prohibitions().isEmpty()
                ? bot
                : (state, rng) -> {
                    Decision<S, A> decision = bot.decide(state, rng);
                    A action = check(state, decision.action()).isEmpty()
                            ? decision.action()
                            : rng.<A>pick(legalActions(state)).value();
                    return new Decision<>(action, keepingToTheRules(decision.next()));
                };
    }
}
