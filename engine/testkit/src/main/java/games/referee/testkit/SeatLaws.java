package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Seats;
import games.referee.core.Step;
import games.referee.core.Walk;
import games.referee.json.Json;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The laws of seats: whose each action is, and what a redeal may change. */
record SeatLaws<S, A, E>(Game<?, S, A, E> game, long seed) {
    /** Joining searches the whole list, so only so many actions are joined back at each state. */
    private static final int JOINS = 3;

    private static final int MAX_REDEALS = 500;

    /** Every seat. A count that the descriptor does not give is a guess, so it may lack the side to move. */
    static <S> Seq<Integer> seatsAt(Game<?, S, ?, ?> game, S state) {
        int count = Breach.ifThrows(Law.TOTAL, () -> "Counting the seats", game.seats()::count);
        return List.range(0, Math.max(count, game.rules().status(state).side() + 1));
    }

    void checkMoves(Match<S, A, E> match) {
        Seats<S, A> seats = game.seats();
        int side = match.status().side();
        Breach.unless(
                seatsAt(game, match.state()).size() == seats.count() || isCountAGuess(),
                Law.SEATS,
                () -> "the status names side " + side + ", but there are only " + seats.count() + " seats, from 0");
        if (!seats.takeTurns() && !match.status().isOver()) {
            Breach.ifFails(Law.SEATS, () -> "Splitting the actions into moves", () -> checkSplit(match));
        }
    }

    private boolean isCountAGuess() {
        Seats<S, A> undeclared = RuleSet.builder(
                        "undeclared", game.rules(), game.ruleSet().notation())
                .build()
                .game()
                .seats();
        return undeclared.count() == game.seats().count();
    }

    private void checkSplit(Match<S, A, E> match) {
        Seats<S, A> seats = game.seats();
        S state = match.state();
        Seq<A> legal = match.legalActions();
        Rng rng = Rng.seeded(seed).fork(match.step());
        for (A action : legal) {
            Breach.unless(!movesIn(state, action).isEmpty(), Law.SEATS, () -> "no seat has a say in " + action);
        }
        for (int i = 0; i < JOINS; i++) {
            A action = rng.fork(i).<A>pick(legal).value();
            Map<Integer, A> moves = movesIn(state, action);
            Option<A> joined = seats.join(state, moves);
            Breach.unless(
                    joined.contains(action),
                    Law.SEATS,
                    () -> action + " splits into " + moves + ", which join into " + joined.getOrNull());
            moves.values().forEach(move -> StateLaws.checkNotation(game, move, Law.SEATS));
        }
        Map<Integer, A> chosenApart = seats.toMove(state)
                .toLinkedMap(seat -> Tuple.of(
                        seat,
                        rng.fork(JOINS + seat).<A>pick(seats.moves(state, seat)).value()));
        chosenApart.values().forEach(move -> StateLaws.checkNotation(game, move, Law.SEATS));
        Breach.unless(
                seats.join(state, chosenApart).isDefined(),
                Law.SEATS,
                () -> "each seat may make its move of " + chosenApart + ", but they join into no action");
    }

    private Map<Integer, A> movesIn(S state, A action) {
        return List.range(0, game.seats().count())
                .flatMap(seat -> game.seats().moveOf(state, action, seat).map(move -> Tuple.of(seat, move)))
                .toLinkedMap(move -> move);
    }

    /** Redeals for each seat, and says for how many. */
    int checkRedeals(Match<S, A, E> match) {
        if (!game.seats().canRedeal() || match.status().isOver()) {
            return 0;
        }
        Seq<Integer> seats = seatsAt(game, match.state());
        for (int seat : seats) {
            Rng rng = Rng.seeded(seed).fork(match.step()).fork(seat);
            Breach.ifFails(Law.REDEAL, () -> "Redealing for seat " + seat, () -> checkRedeal(match.state(), seat, rng));
        }
        return seats.size();
    }

    private void checkRedeal(S state, int seat, Rng rng) {
        S other = redeal(state, seat, rng);
        game.rules().validate(other);
        seenBy(seat, state)
                .zip(seenBy(seat, other))
                .forEach(seen -> Breach.unless(
                        seen._1().equals(seen._2()),
                        Law.REDEAL,
                        () -> "for seat " + seat + ", it changes " + seen._1() + " into " + seen._2()));
        // The two states differ only in what the seat cannot see, so they must be redealt alike.
        if (!redeal(other, seat, rng).equals(other)) {
            Option<Map<S, ?>> fromOne = redeals(state, seat);
            Option<Map<S, ?>> fromOther = redeals(other, seat);
            Breach.unless(
                    fromOne.isEmpty() || fromOther.isEmpty() || fromOne.equals(fromOther),
                    Law.REDEAL,
                    () -> "seat " + seat + " cannot tell " + state + " from " + other
                            + ", but they are redealt with other odds");
        }
    }

    private Seq<String> seenBy(int seat, S state) {
        return List.of(
                "the view " + Json.write(game.perspective().view(state, seat)),
                "the board '" + game.board(state, seat).getOrElse("") + "'",
                "the status " + game.rules().status(state),
                "the moves "
                        + game.seats()
                                .moves(state, seat)
                                .map(game.ruleSet().notation()::format)
                                .sorted());
    }

    private S redeal(S state, int seat, Rng rng) {
        return Step.<S, E>run(rng, step -> game.seats().redeal(state, seat, step))
                .state();
    }

    private Option<Map<S, ?>> redeals(S state, int seat) {
        return Walk.of(game.rules(), MAX_REDEALS)
                .outcomesOf(step -> game.seats().redeal(state, seat, step))
                .toOption()
                .map(outcomes -> outcomes.toMap(outcome -> Tuple.of(outcome.state(), outcome.probability())));
    }
}
