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

/**
 * Leduc hold'em. Each of two players stakes a chip and is dealt one of six cards. They bet in twos, a card is turned up,
 * and they bet in fours. A round has at most a bet and a raise. A pair with the table wins, or else the higher card.
 */
public final class Leduc extends Rules<Leduc.State, Leduc.Move, Leduc.Event> implements RuleSetProvider {
    /** The ranks, lowest first. The deck has two of each. */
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
        RAISE,
        FOLD
    }

    /** Each seat's card and its chips in the pot, the card on the table, and the moves of this round. */
    public record State(Seq<Card> cards, Seq<Integer> chips, Option<Card> table, Seq<Move> round) {}

    /** What one seat sees. */
    public record View(Card card, Option<Card> opponent, Seq<Integer> chips, Option<Card> table, Seq<Move> round) {}

    /** What can happen. All of it is public, as a player's own card is in the view. */
    public sealed interface Event {}

    /** A player has moved. */
    public record Moved(int seat, Move move) implements Event {}

    /** The table's card is turned up. */
    public record Turned(Card card) implements Event {}

    private static final Seq<Card> DECK = List.of(Card.values()).flatMap(card -> List.of(card, card));

    @Override
    public RuleSet<?, State, Move, Event> ruleSet() {
        return RuleSet.builder("leduc", this, Notation.ofRecords(Move.class))
                .summary("Leduc hold'em: six cards, two players and two rounds of betting")
                .seats(2)
                .scores(Leduc::winnings)
                .perspective(rules -> Leduc::view)
                .redeal((rules, state, seat, step) -> redeal(state, seat, step))
                .seatBoard((rules, state, seat) -> board(view(state, seat), seat))
                .narrator(event -> event instanceof Moved moved
                        ? "Player " + (moved.seat + 1) + " " + Text.nameOf(moved.move) + "s."
                        : "A " + Text.nameOf(((Turned) event).card) + " is turned up.")
                .build();
    }

    @Override
    protected State setUp(Step<Event> step) {
        Card first = step.draw(DECK);
        return new State(List.of(first, step.draw(DECK.remove(first))), List.of(1, 1), Option.none(), List.empty());
    }

    @Override
    public Status status(State state) {
        if (isSettled(state.round)) {
            int lead = strength(state, 0) - strength(state, 1);
            return lead == 0 ? Status.DRAWN : Status.wonBy(lead > 0 ? 0 : 1);
        }
        int next = state.round.size() % 2;
        return state.round.contains(Move.FOLD) ? Status.wonBy(next) : Status.turnOf(next);
    }

    @Override
    public Seq<Move> legalActions(State state) {
        if (status(state).isOver()) {
            return List.empty();
        } else if (state.round.contains(Move.RAISE)) {
            return List.of(Move.CALL, Move.FOLD);
        }
        return state.round.contains(Move.BET)
                ? List.of(Move.CALL, Move.RAISE, Move.FOLD)
                : List.of(Move.CHECK, Move.BET);
    }

    @Override
    protected State resolve(State state, Move move, Step<Event> step) {
        int seat = state.round.size() % 2;
        int staked = switch (move) {
            case CHECK, FOLD -> state.chips.get(seat);
            case CALL -> state.chips.get(1 - seat);
            case BET, RAISE -> state.chips.get(1 - seat) + (state.table.isEmpty() ? 2 : 4);
        };
        Seq<Integer> chips = state.chips.update(seat, staked);
        Seq<Move> round = state.round.append(move);
        step.emit(new Moved(seat, move));
        if (state.table.isDefined() || !isSettled(round)) {
            return new State(state.cards, chips, state.table, round);
        }
        Card turned = step.draw(deckWithout(state.cards));
        step.emit(new Turned(turned));
        return new State(state.cards, chips, Option.some(turned), List.empty());
    }

    private static boolean isSettled(Seq<Move> round) {
        return round.contains(Move.CALL) || round.count(Move.CHECK::equals) == 2;
    }

    private static int strength(State state, int seat) {
        Card card = state.cards.get(seat);
        return state.table.contains(card) ? DECK.size() : DECK.indexOf(card);
    }

    private static Seq<Card> deckWithout(Seq<Card> cards) {
        return cards.foldLeft(DECK, Seq::remove);
    }

    private int winnings(State state, int seat) {
        Status status = status(state);
        if (status.kind() != Status.Kind.WON) {
            return 0;
        }
        return status.side() == seat ? state.chips.get(1 - seat) : -state.chips.get(seat);
    }

    private static View view(State state, int seat) {
        Option<Card> opponent = Option.when(isSettled(state.round), state.cards.get(1 - seat));
        return new View(state.cards.get(seat), opponent, state.chips, state.table, state.round);
    }

    private static State redeal(State state, int seat, Step<?> step) {
        if (isSettled(state.round)) {
            return state;
        }
        Card other = step.draw(deckWithout(state.table.toList().append(state.cards.get(seat))));
        return new State(state.cards.update(1 - seat, other), state.chips, state.table, state.round);
    }

    private static String board(View view, int seat) {
        return "Your card: " + Text.nameOf(view.card) + "   Theirs: "
                + view.opponent.map(Text::nameOf).getOrElse("?")
                + "   Table: " + view.table.map(Text::nameOf).getOrElse("?")
                + "\nIn the pot: " + view.chips.get(seat) + " of yours, " + view.chips.get(1 - seat) + " of theirs"
                + "\nThis round: "
                + (view.round.isEmpty()
                        ? "no move yet"
                        : view.round.map(Text::nameOf).mkString(", "));
    }
}
