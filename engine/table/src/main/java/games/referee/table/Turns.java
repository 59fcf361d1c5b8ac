package games.referee.table;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rng;
import io.vavr.Tuple;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Joins people's moves and bots' choices into actions. A bot's choice is made only when it can be played, and is never
 * kept, so it comes from the newest dice and there is none to leak.
 */
final class Turns {
    private Turns() {}

    /** Takes actions until a person is needed, or the bots have taken {@code botLimit} of their own. */
    static <S, A, E> Sitting<S, A, E> playOn(Sitting<S, A, E> start, int botLimit) {
        Sitting<S, A, E> sitting = start;
        for (int taken = 0; ; taken++) {
            Option<Sitting<S, A, E>> next = next(sitting, taken < botLimit);
            if (next.isEmpty()) {
                return sitting;
            }
            sitting = next.get();
        }
    }

    /** A listed action, and the moves that make it up. */
    private record Offer<A>(A action, Map<Integer, A> moves) {}

    private static <S, A, E> Option<Sitting<S, A, E>> next(Sitting<S, A, E> sitting, boolean botsMayLead) {
        Position<S, A, E> now = sitting.now();
        if (sitting.pending().isEmpty() && (now.bots().isEmpty() || !botsMayLead)) {
            return Option.none();
        }
        Seq<Offer<A>> listed = now.match()
                .legalActions()
                .map(action -> new Offer<>(action, sitting.movesIn(action)))
                .filter(offer -> !offer.moves.isEmpty());
        Seq<Offer<A>> open = listed.filter(offer -> (botsMayLead || needsPerson(offer, now))
                && offer.moves.forAll(
                        move -> now.isBot(move._1()) || sitting.pending().contains(move)));
        Option<Offer<A>> withoutBots = open.find(offer -> !offer.moves.keySet().exists(now::isBot));
        if (open.isEmpty() || withoutBots.isDefined()) {
            return withoutBots.map(offer -> sitting.after(offer.action, now.bots()));
        }
        Map<Integer, Decision<S, A>> decisions = now.bots()
                .filterKeys(seat -> open.exists(offer -> offer.moves.containsKey(seat)))
                .map((seat, bot) -> Tuple.of(seat, decide(sitting, seat, bot)));
        Map<Integer, A> chosen = decisions.mapValues(Decision::action);
        // Bots that want something else give way, rather than hold up a person or each other.
        boolean botsAreAlone = !listed.exists(offer -> needsPerson(offer, now));
        return open.find(offer -> overruled(offer, chosen) == 0)
                .orElse(() -> open.filter(offer -> botsAreAlone || needsPerson(offer, now))
                        .minBy(offer -> overruled(offer, chosen)))
                .map(offer -> sitting.after(
                        offer.action,
                        decisions
                                .filter((seat, decision) ->
                                        offer.moves.get(seat).contains(decision.action()))
                                .mapValues(Decision::next)
                                .merge(now.bots())));
    }

    private static boolean needsPerson(Offer<?> offer, Position<?, ?, ?> now) {
        return !offer.moves.keySet().forAll(now::isBot);
    }

    private static <A> int overruled(Offer<A> offer, Map<Integer, A> chosen) {
        return offer.moves.count(move -> chosen.containsKey(move._1()) && !chosen.contains(move));
    }

    /** The bot's choice as the seat's move. A bot for a whole side may name a team-mate's action, which joins nothing. */
    private static <S, A, E> Decision<S, A> decide(Sitting<S, A, E> sitting, int seat, Policy<S, A> bot) {
        Game<?, S, A, E> game = sitting.game();
        S state = sitting.state();
        long step = sitting.now().match().step();
        Rng rng = sitting.now().match().rng().fork("bots").fork(step).fork(seat);
        Decision<S, A> decision = bot.decide(state, rng);
        if (game.seats().moves(state, seat).contains(decision.action())) {
            return decision;
        }
        return game.listed(state, decision.action())
                .flatMap(action -> game.seats()
                        .moveOf(state, action, seat)
                        .orElse(Option.when(game.seats().isCooperative(), action)))
                .map(move -> new Decision<>(move, decision.next()))
                .getOrElseThrow(() -> new IllegalStateException("The bot at seat " + seat + " chose "
                        + game.ruleSet().notation().format(decision.action()) + ", which is not one of its moves"));
    }
}
