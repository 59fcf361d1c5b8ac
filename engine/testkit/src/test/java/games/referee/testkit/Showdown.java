package games.referee.testkit;

import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Perspective;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A sound toy game with every part of a descriptor, each in a method that a planted bug overrides. Two seats hold a
 * secret card, and bid at once into a pot that the higher card takes.
 */
class Showdown extends Rules<Showdown.State, Showdown.Action, Showdown.Event> {
    static final int ROUNDS = 6;
    static final Seq<Integer> DECK = List.of(1, 2, 3, 4);

    record State(int round, int pot, Seq<Integer> cards) {}

    record View(int round, int pot, int card) {}

    sealed interface Action {}

    record Bids(int first, int second) implements Action {}

    record Bid(int coins) implements Action {}

    sealed interface Event {}

    record Raised(int coins) implements Event {}

    record Shown(Object cards) implements Event {}

    RuleSet.Builder<NoConfig, Showdown, State, Action, Event> descriptor() {
        return RuleSet.builder("showdown", this, notation())
                .seats(2)
                .moves((rules, state, action, seat) -> moveOf((Bids) action, seat))
                .scores((rules, state, seat) -> score(state, seat))
                .redeal((rules, state, seat, step) -> redeal(state, seat, step))
                .perspective(rules -> new Perspective<>() {
                    @Override
                    public Object view(State state, int seat) {
                        return Showdown.this.view(state, seat);
                    }

                    @Override
                    public Seq<Event> events(State before, Seq<Event> events, State after, int seat) {
                        return seen(events, seat);
                    }
                })
                .narrator(this::narrate)
                .seatBoard((rules, state, seat) -> board(state, seat))
                .query("pot", "The pot", (rules, state) -> pot(state))
                .bot("bold", rules -> bot());
    }

    Notation<Action> notation() {
        return Notation.ofRecords(Action.class);
    }

    Option<Action> moveOf(Bids bids, int seat) {
        return Option.some(new Bid(seat == 0 ? bids.first() : bids.second()));
    }

    int score(State state, int seat) {
        return winner(state) == seat ? state.pot() : -state.pot();
    }

    State redeal(State state, int seat, Step<?> step) {
        return withCard(state, 1 - seat, step.draw(DECK.remove(state.cards().get(seat))));
    }

    static State withCard(State state, int seat, int card) {
        return new State(state.round(), state.pot(), state.cards().update(seat, card));
    }

    Object view(State state, int seat) {
        return new View(state.round(), state.pot(), state.cards().get(seat));
    }

    Seq<Event> seen(Seq<Event> events, int seat) {
        return events;
    }

    String narrate(Event event) {
        return event instanceof Raised raised ? "The pot grows by " + raised.coins() + "." : "The cards are shown.";
    }

    String board(State state, int seat) {
        return "You hold " + state.cards().get(seat);
    }

    String pot(State state) {
        return state.pot() + " coins";
    }

    Policy<State, Action> bot() {
        return Policy.of((state, rng) -> new Bids(2, 2));
    }

    int bonus(Step<Event> step) {
        return step.merged(dice -> Math.max(dice.die(3), dice.die(3)));
    }

    Object shown(State state) {
        return state.cards();
    }

    private static int winner(State state) {
        return state.cards().get(0) > state.cards().get(1) ? 0 : 1;
    }

    @Override
    protected State setUp(Step<Event> step) {
        int first = step.draw(DECK);
        return new State(0, 0, List.of(first, step.draw(DECK.remove(first))));
    }

    @Override
    protected State resolve(State state, Action action, Step<Event> step) {
        Bids bids = (Bids) action;
        int coins = bids.first() + bids.second() + bonus(step);
        step.emit(new Raised(coins));
        if (state.round() + 1 == ROUNDS) {
            step.emit(new Shown(shown(state)));
        }
        return new State(state.round() + 1, state.pot() + coins, state.cards());
    }

    @Override
    public Seq<Action> legalActions(State state) {
        return state.round() == ROUNDS
                ? List.empty()
                : List.of(new Bids(1, 1), new Bids(1, 2), new Bids(2, 1), new Bids(2, 2));
    }

    @Override
    public Status status(State state) {
        return state.round() == ROUNDS ? Status.wonBy(winner(state)) : Status.ONGOING;
    }

    @Override
    public void validate(State state) {
        Require.that(state.cards().distinct().size() == 2, "cards", "must differ");
    }
}
