package games.referee.tabletop;

import games.referee.core.Dealt;
import games.referee.core.Notation;
import games.referee.core.Perspective;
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
 * Ferry, a card game for three to five. Each card is a crate that weighs from 1 to 6, and each seat is dealt a hand.
 *
 * <p>On your turn, load a crate face down or, if you have one aboard, sail. The crates are then shown. The ferry bears
 * 4 for each seat. If it floats, everyone scores the weight of their own crates, and whoever sailed gets 2 more. If it
 * sinks, whoever sailed loses the weight of theirs. When all crates are gone, the highest score wins.
 */
public final class Ferry implements RuleSetProvider {
    private static final Seq<Integer> DECK = List.rangeClosed(1, 6).flatMap(weight -> List.fill(6, weight));
    private static final int BORNE_FOR_A_SEAT = 4;
    private static final int FARE = 2;

    /** How many play, and how many crates each is dealt. */
    public record Config(int seats, int hand) {
        public Config {
            Require.range("seats", seats, 3, 5);
            Require.range("hand", hand, 1, 7);
        }
    }

    /** What a seat may do on its turn. */
    public sealed interface Action {}

    /** Puts a crate aboard, face down. */
    public record Load(int weight) implements Action {}

    /** Casts off. */
    public record Sail() implements Action {}

    /** What can happen. */
    public sealed interface Event {}

    /** A crate went aboard. Only its owner is told the weight. */
    public record Loaded(int seat, Option<Integer> weight) implements Event {}

    /** The ferry got across, with so much of each seat's. */
    public record Crossed(int captain, Seq<Integer> loads) implements Event {}

    /** The ferry went down, with so much of each seat's. */
    public record Sank(int captain, Seq<Integer> loads) implements Event {}

    /** One seat's crates, lightest first, and its score. */
    public record Player(Seq<Integer> hand, Seq<Integer> aboard, int score) {
        boolean hasCrates() {
            return !hand.isEmpty() || !aboard.isEmpty();
        }

        int load() {
            return aboard.sum().intValue();
        }
    }

    /** The players, the crates of earlier crossings, and whose turn it is. */
    public record State(Seq<Player> players, Seq<Integer> shown, int turn) {}

    /** What anyone can see of a seat: how many crates it has in each place, and its score. */
    public record Counts(int hand, int aboard, int score) {}

    /** What one seat knows. */
    public record View(int seat, Player own, Seq<Counts> seats, Seq<Integer> shown, int turn) {}

    @Override
    public RuleSet<Config, State, Action, Event> ruleSet() {
        return RuleSet.builder("ferry", new Config(4, 5), Table::new, Notation.ofRecords(Action.class))
                .summary("Load crates face down, and sail before the ferry is too heavy; for three to five")
                .seats(table -> table.config.seats)
                .scores((table, state, seat) -> state.players.get(seat).score)
                .perspective(table -> table)
                .redeal((table, state, seat, step) -> redeal(state, seat, step))
                .seatBoard((table, state, seat) -> table.board(table.view(state, seat)))
                .narrator(Ferry::tell)
                .build();
    }

    private static final class Table extends Rules<State, Action, Event> implements Perspective<State, Event> {
        private final Config config;

        Table(Config config) {
            this.config = config;
        }

        @Override
        protected State setUp(Step<Event> step) {
            Seq<Player> players = List.empty();
            Seq<Integer> deck = DECK;
            for (int seat = 0; seat < config.seats; seat++) {
                Dealt<Integer> dealt = step.deal(deck, config.hand);
                players = players.append(new Player(dealt.hand(), List.empty(), 0));
                deck = dealt.rest();
            }
            return new State(players, List.empty(), 0);
        }

        @Override
        public Seq<Action> legalActions(State state) {
            Player mover = state.players.get(state.turn);
            Seq<Action> loads = mover.hand.distinct().map(Load::new);
            return mover.aboard.isEmpty() ? loads : loads.append(new Sail());
        }

        @Override
        protected State resolve(State state, Action action, Step<Event> step) {
            State next = action instanceof Load load ? load(state, load.weight, step) : sail(state, step);
            int turn = List.rangeClosed(state.turn + 1, state.turn + config.seats)
                    .map(seat -> seat % config.seats)
                    .find(seat -> next.players.get(seat).hasCrates())
                    .getOrElse(0);
            return new State(next.players, next.shown, turn);
        }

        private static State load(State state, Integer weight, Step<Event> step) {
            step.emit(new Loaded(state.turn, Option.some(weight)));
            Player mover = state.players.get(state.turn);
            Player after = new Player(
                    mover.hand.remove(weight), mover.aboard.append(weight).sorted(), mover.score);
            return new State(state.players.update(state.turn, after), state.shown, state.turn);
        }

        private State sail(State state, Step<Event> step) {
            Seq<Integer> loads = state.players.map(Player::load);
            boolean floats = loads.sum().intValue() <= capacity();
            step.emit(floats ? new Crossed(state.turn, loads) : new Sank(state.turn, loads));
            Seq<Player> paid = state.players.zipWithIndex((player, seat) -> {
                int forAll = floats ? player.load() : 0;
                int forCaptain = floats ? FARE : -player.load();
                return new Player(
                        player.hand, List.empty(), player.score + forAll + (seat == state.turn ? forCaptain : 0));
            });
            return new State(
                    paid,
                    state.shown.appendAll(state.players.flatMap(Player::aboard)).sorted(),
                    state.turn);
        }

        private int capacity() {
            return BORNE_FOR_A_SEAT * config.seats;
        }

        @Override
        public Status status(State state) {
            if (state.players.get(state.turn).hasCrates()) {
                return Status.turnOf(state.turn);
            }
            Seq<Integer> scores = state.players.map(Player::score);
            Integer best = scores.max().get();
            return scores.count(best::equals) == 1 ? Status.wonBy(scores.indexOf(best)) : Status.DRAWN;
        }

        @Override
        public void validate(State state) {
            Require.that(state.players.size() == config.seats, "players", "must be " + config.seats);
            Require.range("turn", state.turn, 0, config.seats - 1);
            boolean isStuck = status(state).isOver() && state.players.exists(Player::hasCrates);
            Require.that(!isStuck, "turn", "must be that of a seat with crates");
            Seq<Integer> dealt = state.players
                    .flatMap(player -> player.hand.appendAll(player.aboard))
                    .appendAll(state.shown);
            Require.that(
                    deckWithout(dealt).size() + dealt.size() == DECK.size(),
                    "players",
                    "have crates that the deck lacks");
        }

        @Override
        public View view(State state, int seat) {
            Seq<Counts> seats =
                    state.players.map(player -> new Counts(player.hand.size(), player.aboard.size(), player.score));
            return new View(seat, state.players.get(seat), seats, state.shown, state.turn);
        }

        @Override
        public Seq<Event> events(State before, Seq<Event> events, State after, int seat) {
            return events.map(event -> event instanceof Loaded loaded && loaded.seat != seat
                    ? new Loaded(loaded.seat, Option.none())
                    : event);
        }

        String board(View view) {
            Seq<String> seats = view.seats.zipWithIndex((counts, seat) -> player(seat) + ": score " + counts.score
                    + ", aboard " + (seat == view.seat ? listed(view.own.aboard) : faceDown(counts.aboard))
                    + ", hand " + (seat == view.seat ? listed(view.own.hand) : faceDown(counts.hand)));
            return seats.mkString("The ferry bears " + capacity() + ".\n", "\n", "\nShown: " + listed(view.shown));
        }
    }

    /** Deals the other seats' crates anew, from those that this seat has not seen. */
    private static State redeal(State state, int seat, Step<?> step) {
        Seq<Player> players = state.players;
        Seq<Integer> unseen =
                deckWithout(state.shown.appendAll(players.get(seat).hand).appendAll(players.get(seat).aboard));
        for (int other : List.range(0, players.size()).remove(seat)) {
            Player player = players.get(other);
            Dealt<Integer> hand = step.deal(unseen, player.hand.size());
            Dealt<Integer> aboard = step.deal(hand.rest(), player.aboard.size());
            players = players.update(other, new Player(hand.hand(), aboard.hand(), player.score));
            unseen = aboard.rest();
        }
        return new State(players, state.shown, state.turn);
    }

    private static Seq<Integer> deckWithout(Seq<Integer> crates) {
        return crates.foldLeft(DECK, Seq::remove);
    }

    private static String tell(Event event) {
        if (event instanceof Crossed crossed) {
            return player(crossed.captain) + " sails, and the ferry gets across with " + added(crossed.loads) + ".";
        }
        if (event instanceof Sank sank) {
            return player(sank.captain) + " sails, and the ferry sinks with " + added(sank.loads) + ".";
        }
        Loaded loaded = (Loaded) event;
        return player(loaded.seat) + " loads a crate"
                + loaded.weight.map(weight -> " of " + weight).getOrElse("") + ".";
    }

    private static String player(int seat) {
        return "Player " + (seat + 1);
    }

    private static String added(Seq<Integer> loads) {
        return loads.mkString(" + ") + " = " + loads.sum();
    }

    private static String listed(Seq<?> crates) {
        return crates.isEmpty() ? "none" : crates.mkString(" ");
    }

    private static String faceDown(int crates) {
        return listed(List.fill(crates, "?"));
    }
}
