package games.referee.tabletop;

import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Kuhn poker. Each of two players stakes a chip and is dealt one of three cards. There is one bet, of one chip. */
public final class Kuhn extends Rules<Kuhn.State, Kuhn.Move, Kuhn.Event> implements RuleSetProvider {
    /** The deck, lowest first. */
    public enum Card {
        JACK,
        QUEEN,
        KING
    }

    /** What a player may do. */
    public enum Move {
        CHECK,
        BET,
        CALL,
        FOLD
    }

    /** Each seat's card, and the moves so far. */
    public record State(Seq<Card> cards, Seq<Move> moves) {}

    /** What one seat sees. */
    public record View(Card card, Option<Card> opponent, Seq<Move> moves) {}

    /** What can happen. All of it is public, as a player's own card is in the view. */
    public sealed interface Event {}

    /** A player has moved. */
    public record Moved(int seat, Move move) implements Event {}

    /** The hand is over. */
    public record Won(int seat, int chips) implements Event {}

    private static final Seq<Card> DECK = List.of(Card.values());

    @Override
    public RuleSet<?, State, Move, Event> ruleSet() {
        return RuleSet.builder("kuhn", this, Notation.ofRecords(Move.class))
                .summary("Kuhn poker: three cards, two players and one bet")
                .seats(2)
                .scores((rules, state, seat) ->
                        !isOver(state) ? 0 : seat == winner(state) ? stake(state) : -stake(state))
                .perspective(rules -> Kuhn::view)
                .redeal((rules, state, seat, step) -> redeal(state, seat, step))
                .seatBoard((rules, state, seat) -> board(view(state, seat)))
                .narrator(Kuhn::narrate)
                .build();
    }

    @Override
    protected State setUp(Step<Event> step) {
        Card first = step.draw(DECK);
        return new State(List.of(first, step.draw(DECK.remove(first))), List.empty());
    }

    @Override
    public Status status(State state) {
        return isOver(state) ? Status.wonBy(winner(state)) : Status.turnOf(state.moves.size() % 2);
    }

    @Override
    public Seq<Move> legalActions(State state) {
        if (isOver(state)) {
            return List.empty();
        }
        return state.moves.contains(Move.BET) ? List.of(Move.CALL, Move.FOLD) : List.of(Move.CHECK, Move.BET);
    }

    @Override
    protected State resolve(State state, Move move, Step<Event> step) {
        State next = new State(state.cards, state.moves.append(move));
        step.emit(new Moved(state.moves.size() % 2, move));
        if (isOver(next)) {
            step.emit(new Won(winner(next), stake(next)));
        }
        return next;
    }

    private static boolean isShowdown(State state) {
        return state.moves.contains(Move.CALL) || state.moves.count(Move.CHECK::equals) == 2;
    }

    private static boolean isOver(State state) {
        return isShowdown(state) || state.moves.contains(Move.FOLD);
    }

    private static int winner(State state) {
        if (state.moves.contains(Move.FOLD)) {
            return state.moves.indexOf(Move.BET) % 2;
        }
        return state.cards.get(0).compareTo(state.cards.get(1)) > 0 ? 0 : 1;
    }

    private static int stake(State state) {
        return state.moves.contains(Move.CALL) ? 2 : 1;
    }

    private static View view(State state, int seat) {
        return new View(state.cards.get(seat), Option.when(isShowdown(state), state.cards.get(1 - seat)), state.moves);
    }

    private static State redeal(State state, int seat, Step<?> step) {
        if (isShowdown(state)) {
            return state;
        }
        return new State(state.cards.update(1 - seat, step.draw(DECK.remove(state.cards.get(seat)))), state.moves);
    }

    private static String board(View view) {
        return "Your card: " + Text.nameOf(view.card) + "   Theirs: "
                + view.opponent.map(Text::nameOf).getOrElse("?") + "\nBetting: "
                + (view.moves.isEmpty()
                        ? "none yet"
                        : view.moves.map(Text::nameOf).mkString(", "));
    }

    private static String narrate(Event event) {
        if (event instanceof Moved moved) {
            return "Player " + (moved.seat + 1) + " " + Text.nameOf(moved.move) + "s.";
        }
        Won won = (Won) event;
        return "Player " + (won.seat + 1) + " wins " + (won.chips == 1 ? "a chip." : won.chips + " chips.");
    }
}
