package games.referee.table;

import games.referee.core.Game;
import games.referee.core.HostAction;
import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Perspective;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Small games, one for each way of sharing the moves. A state is a list of numbers, and an event is a sentence. */
final class Toys {
    sealed interface Move {}

    record Add(int amount) implements Move {}

    /** Another spelling of {@code add 1}. */
    record Nudge() implements Move {}

    record Roll() implements Move {}

    record Cheat() implements Move, HostAction {}

    record Bid(Seq<Integer> amounts) implements Move {}

    record Work(int seat) implements Move {}

    record Rest() implements Move {}

    private Toys() {}

    private static <R extends Rules<Seq<Integer>, Move, String>>
            RuleSet.Builder<NoConfig, R, Seq<Integer>, Move, String> toy(String id, R rules) {
        return RuleSet.builder(id, rules, Notation.ofRecords(Move.class)).seats(2);
    }

    /** Seats take turns to add to a sum, and the one that reaches 20 wins. */
    static RuleSet<NoConfig, Seq<Integer>, Move, String> race() {
        return toy("race", new Race()).build();
    }

    /** The race, with each seat's amounts face down. */
    static RuleSet<NoConfig, Seq<Integer>, Move, String> blindRace() {
        return toy("blind-race", new Race())
                .perspective(rules -> new Perspective<>() {
                    @Override
                    public Object view(Seq<Integer> state, int side) {
                        return state.zipWithIndex((amount, turn) -> turn % 2 == side ? amount : 0);
                    }

                    @Override
                    public Seq<String> events(Seq<Integer> before, Seq<String> events, Seq<Integer> after, int side) {
                        return before.size() % 2 == side ? events : events.map(event -> "hidden");
                    }
                })
                .build();
    }

    static Game<?, Seq<Integer>, Move, String> auction(int rounds) {
        return auction(2, rounds, -1);
    }

    /** All seats bid at once, round after round. The rules miscount in the faulty round. */
    static Game<?, Seq<Integer>, Move, String> auction(int seats, int rounds, int faultyRound) {
        return toy("auction", new Auction(seats, rounds, faultyRound))
                .seats(seats)
                .board((rules, state) -> state.mkString(" "))
                .moves((rules, state, action, seat) -> Option.some(new Bid(List.of(((Bid) action).amounts.get(seat)))))
                .build()
                .game();
    }

    /** Each seat may work twice in a round, at any time. The round ends when both rest. */
    static Game<?, Seq<Integer>, Move, String> chores() {
        return toy("chores", new Chores())
                .cooperative(rules -> true)
                .moves((rules, state, action, seat) ->
                        Option.when(!(action instanceof Work work) || work.seat == seat, action))
                .build()
                .game();
    }

    private static final class Race extends Rules<Seq<Integer>, Move, String> {
        @Override
        protected Seq<Integer> setUp(Step<String> step) {
            step.emit("ready");
            return List.empty();
        }

        @Override
        public Option<Rejection> check(Seq<Integer> state, Move move) {
            return move instanceof Add add && add.amount > 2
                    ? Option.some(Rejection.of("too-much", "The sum is " + state.sum() + "."))
                    : super.check(state, move instanceof Nudge || move instanceof Cheat ? new Add(1) : move);
        }

        @Override
        protected Seq<Integer> resolve(Seq<Integer> state, Move move, Step<String> step) {
            int amount = move instanceof Add add ? add.amount : move instanceof Roll ? step.die(6) : 1;
            step.emit("added " + amount);
            return state.append(amount);
        }

        @Override
        public Seq<Move> legalActions(Seq<Integer> state) {
            return status(state).isOver() ? List.empty() : List.of(new Add(1), new Add(2), new Roll());
        }

        @Override
        public Status status(Seq<Integer> state) {
            return state.sum().intValue() < 20 ? Status.turnOf(state.size() % 2) : Status.wonBy((state.size() - 1) % 2);
        }
    }

    /** The state is the round, and a number that depends on every bid and die so far. */
    private static final class Auction extends Rules<Seq<Integer>, Move, String> {
        private final Seq<Move> bids;
        private final int rounds;
        private final int faultyRound;

        Auction(int seats, int rounds, int faultyRound) {
            bids = List.of(0, 1, 2).crossProduct(seats).<Move>map(Bid::new).toList();
            this.faultyRound = faultyRound;
            this.rounds = rounds;
        }

        @Override
        protected Seq<Integer> setUp(Step<String> step) {
            return List.of(0, 0);
        }

        @Override
        protected Seq<Integer> resolve(Seq<Integer> state, Move move, Step<String> step) {
            Seq<Integer> amounts = ((Bid) move).amounts;
            step.emit("round " + state.head() + ": " + amounts.mkString(" and "));
            int die = amounts.head() == 0 ? 0 : step.die(6);
            die += state.head() == faultyRound ? 1 : 0;
            return List.of(state.head() + 1, (state.last() * 67 + die * 9 + bids.indexOf(move)) % 1_000_003);
        }

        @Override
        public Seq<Move> legalActions(Seq<Integer> state) {
            return status(state).isOver() ? List.empty() : bids;
        }

        @Override
        public Status status(Seq<Integer> state) {
            return state.head() < rounds ? Status.ONGOING : Status.wonBy(state.last() % 2);
        }
    }

    /** The state is each seat's work in this round, and then the round. */
    private static final class Chores extends Rules<Seq<Integer>, Move, String> {
        @Override
        protected Seq<Integer> setUp(Step<String> step) {
            return List.of(0, 0, 0);
        }

        @Override
        protected Seq<Integer> resolve(Seq<Integer> state, Move move, Step<String> step) {
            step.emit(move instanceof Work work ? "work " + work.seat : "rest");
            return move instanceof Work work
                    ? state.update(work.seat, done -> done + 1)
                    : List.of(0, 0, state.last() + 1);
        }

        @Override
        public Seq<Move> legalActions(Seq<Integer> state) {
            return status(state).isOver()
                    ? List.empty()
                    : List.of(0, 1)
                            .filter(seat -> state.get(seat) < 2)
                            .<Move>map(Work::new)
                            .append(new Rest());
        }

        @Override
        public Status status(Seq<Integer> state) {
            return state.last() < 3 ? Status.ONGOING : Status.WON;
        }
    }
}
