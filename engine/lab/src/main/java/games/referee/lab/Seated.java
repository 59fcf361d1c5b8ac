package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.Seats;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;

/** A bot in each seat, as one policy that answers with whole actions. */
record Seated<S, A>(Seats<S, A> seats, Seq<Policy<S, A>> bots) implements Policy<S, A> {
    @Override
    public Decision<S, A> decide(S state, Rng rng) {
        Seq<Policy<S, A>> next = bots;
        Map<Integer, A> moves = TreeMap.empty();
        for (int seat : seats.toMove(state)) {
            if (seat >= bots.size()) {
                throw new IllegalStateException("Seat " + seat + " is to move, but the game has only " + bots.size()
                        + ": give the number to RuleSet.Builder.seats");
            }
            // On the same dice, seats that move at once would all choose alike.
            Decision<S, A> decision = bots.get(seat).decide(state, seats.takeTurns() ? rng : rng.fork(seat));
            moves = moves.put(seat, decision.action());
            next = decision.next() == bots.get(seat) ? next : next.update(seat, decision.next());
        }
        return new Decision<>(joined(state, moves), new Seated<>(seats, next));
    }

    private A joined(S state, Map<Integer, A> moves) {
        return seats.takeTurns()
                ? moves.head()._2()
                : seats.join(state, moves)
                        .getOrElseThrow(() -> new IllegalStateException(
                                "No legal action is made of the seats' moves " + moves.mkString(", ")));
    }
}
