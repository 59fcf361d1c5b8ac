package games.referee.tabletop;

import games.referee.core.Notation;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Goofspiel. Two players hold the cards 1 to N, and so does a deck of prizes. A prize is turned up, and both bid a card
 * at once. The higher bid takes the prize, and a tie discards it. The score is the lead in points.
 */
public final class Goofspiel extends Rules<Goofspiel.State, Goofspiel.Bid, Goofspiel.Auctioned>
        implements RuleSetProvider {
    /** How many cards each hand has. */
    public record Config(int cards) {
        public Config {
            Require.range("cards", cards, 1, 13);
        }
    }

    /** The hands, the prize on offer (0 at the end), the prizes to come, and the first seat's lead. */
    public record State(Seq<Seq<Integer>> hands, int prize, Seq<Integer> deck, int lead) {}

    /** An action holds a card from each seat, and a seat's move holds its own. */
    public record Bid(Seq<Integer> cards) {}

    /** The bids for a prize are shown. */
    public record Auctioned(int prize, int first, int second) {}

    private final Config config;

    public Goofspiel() {
        this(new Config(4));
    }

    private Goofspiel(Config config) {
        this.config = config;
    }

    @Override
    public RuleSet<Config, State, Bid, Auctioned> ruleSet() {
        return RuleSet.builder("goofspiel", config, Goofspiel::new, Notation.ofRecords(Bid.class))
                .summary("Two players bid at once for prizes, and may use each card only once")
                .seats(2)
                .moves((rules, state, bid, seat) -> Option.some(new Bid(List.of(bid.cards.get(seat)))))
                .scores((rules, state, seat) -> lead(state, seat))
                .seatBoard((rules, state, seat) -> board(state, seat))
                .narrator(Goofspiel::narrate)
                .build();
    }

    @Override
    protected State setUp(Step<Auctioned> step) {
        Seq<Integer> suit = List.rangeClosed(1, config.cards);
        return turnUp(List.of(suit, suit), suit, 0, step);
    }

    @Override
    public Status status(State state) {
        if (state.prize > 0) {
            return Status.ONGOING;
        }
        return state.lead == 0 ? Status.DRAWN : Status.wonBy(state.lead > 0 ? 0 : 1);
    }

    @Override
    public Seq<Bid> legalActions(State state) {
        return state.hands.get(0).flatMap(first -> state.hands.get(1).map(second -> new Bid(List.of(first, second))));
    }

    @Override
    protected State resolve(State state, Bid bid, Step<Auctioned> step) {
        int first = bid.cards.get(0);
        int second = bid.cards.get(1);
        step.emit(new Auctioned(state.prize, first, second));
        int lead = state.lead + state.prize * Integer.signum(first - second);
        return turnUp(state.hands.zipWith(bid.cards, Seq::remove), state.deck, lead, step);
    }

    private static State turnUp(Seq<Seq<Integer>> hands, Seq<Integer> deck, int lead, Step<?> step) {
        int prize = deck.isEmpty() ? 0 : step.draw(deck);
        return new State(hands, prize, deck.remove(prize), lead);
    }

    private static int lead(State state, int seat) {
        return seat == 0 ? state.lead : -state.lead;
    }

    private static String board(State state, int seat) {
        String lead = "Your lead: " + lead(state, seat);
        if (state.prize == 0) {
            return lead;
        }
        return "Prize: " + state.prize + "   To come: " + (state.deck.isEmpty() ? "none" : state.deck.mkString(" "))
                + "\nYour hand: " + state.hands.get(seat).mkString(" ")
                + "   Theirs: " + state.hands.get(1 - seat).mkString(" ") + "\n" + lead;
    }

    private static String narrate(Auctioned sale) {
        String taker = sale.first == sale.second ? "Nobody" : sale.first > sale.second ? "Player 1" : "Player 2";
        return "The bids are " + sale.first + " and " + sale.second + ". " + taker + " takes the " + sale.prize + ".";
    }
}
