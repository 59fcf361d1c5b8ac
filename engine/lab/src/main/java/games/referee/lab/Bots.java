package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Text;
import games.referee.lab.search.Sides;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;

/** Bots that play any rule set, and the way to find a bot by name. */
public final class Bots {
    private static final String RANDOM = "random";
    private static final String MCTS = "mcts";
    private static final String MCTS_WITH_BUDGET = MCTS + ":";

    private Bots() {}

    /** Takes any legal action, all equally likely. */
    public static <S, A> Policy<S, A> random(Rules<S, A, ?> rules) {
        return Policy.of((state, rng) -> rng.<A>pick(rules.legalActions(state)).value());
    }

    /** Searches ahead by Monte Carlo tree search, with the game's seats, scores and redeal. */
    public static <S, A> Mcts<S, A> mcts(Game<?, S, A, ?> game) {
        return new Mcts<>(Sides.of(game));
    }

    /** As {@link #mcts(Game)}, for bare rules. It plays only to win, and sees the whole state, hidden things included. */
    public static <S, A> Mcts<S, A> mcts(Rules<S, A, ?> rules) {
        return new Mcts<>(Sides.of(rules));
    }

    /**
     * Joins a bot for each seat, such as those of {@link #forSeat}, into one that plays the whole game. Each keeps its
     * own memory, and none is told a move made at the same time as its own.
     */
    public static <S, A> Policy<S, A> seated(Game<?, S, A, ?> game, Seq<? extends Policy<S, A>> bots) {
        int seats = game.seats().count();
        Require.that(bots.size() == seats, "bots", "must be one for each of " + seats + " seats, not " + bots.size());
        return new Seated<>(game.seats(), Vector.ofAll(bots));
    }

    /** Has one bot play side 0 and another every other side. Each keeps its own memory. */
    public static <S, A> Policy<S, A> versus(Rules<S, A, ?> rules, Policy<S, A> first, Policy<S, A> others) {
        return (state, rng) -> {
            boolean isFirst = rules.status(state).side() == 0;
            Decision<S, A> decision = (isFirst ? first : others).decide(state, rng);
            return new Decision<>(
                    decision.action(),
                    isFirst ? versus(rules, decision.next(), others) : versus(rules, first, decision.next()));
        };
    }

    /** The rule set's own bots, then {@code random} and {@code mcts}. */
    public static Seq<String> names(RuleSet<?, ?, ?, ?> ruleSet) {
        return ruleSet.botNames().appendAll(List.of(RANDOM, MCTS)).distinct();
    }

    /**
     * Finds one of {@link #names}, in any case, to play every seat. {@code mcts:50000} sets the search's {@linkplain
     * Mcts#withBudget budget}. A list such as {@code mcts,random} names a bot for each seat, and its last fills the rest.
     *
     * @return the bot, or a rejection with the code {@code unknown-bot}
     */
    public static <S, A> Either<Rejection, Policy<S, A>> named(Game<?, S, A, ?> game, String name) {
        Seq<String> names = List.of(name.split(",", -1));
        if (names.size() == 1) {
            return single(game, name);
        }
        if (names.size() == 2 && game.seats().takeTurns()) {
            return single(game, names.head())
                    .flatMap(first -> single(game, names.last()).map(others -> versus(game.rules(), first, others)));
        }
        int seats = game.seats().count();
        if (names.size() > Math.max(2, seats)) {
            return unknown(Text.quote(name) + " names " + names.size() + " bots, but "
                    + game.ruleSet().id() + " has " + (seats == 1 ? "one seat." : seats + " seats."));
        }
        Seq<String> bySeat = names.padTo(seats, names.last());
        return Either.sequenceRight(List.range(0, seats).map(seat -> forSeat(game, seat, bySeat.get(seat))))
                .map(bots -> seated(game, bots));
    }

    /**
     * Finds one of {@link #names} to play one seat. Ask it only when that seat is {@linkplain games.referee.core.Seats#toMove to move}: it
     * answers with one of the seat's {@linkplain games.referee.core.Seats#moves moves}. A game's own bot chooses a whole action, of which
     * the seat's part is taken; where that is another seat's, the move is the next that it would make for this one.
     *
     * @return the bot, or a rejection with the code {@code unknown-bot}
     */
    public static <S, A> Either<Rejection, Policy<S, A>> forSeat(Game<?, S, A, ?> game, int seat, String name) {
        Require.range("seat", seat, 0, game.seats().count() - 1);
        return single(game, name)
                .map(bot -> bot instanceof Mcts<S, A> search
                        ? search.forSeat(seat)
                        : game.seats().takeTurns() ? bot : new SeatsPart<>(game, seat, bot));
    }

    private static <S, A> Either<Rejection, Policy<S, A>> single(Game<?, S, A, ?> game, String given) {
        String name = given.strip().toLowerCase(Locale.ROOT);
        Option<Policy<S, A>> own = game.bot(name);
        if (own.isDefined()) {
            return Either.right(own.get());
        }
        if (name.equals(RANDOM)) {
            return Either.right(random(game.rules()));
        }
        if (name.equals(MCTS)) {
            return Either.right(mcts(game));
        }
        if (name.startsWith(MCTS_WITH_BUDGET)) {
            return withBudget(mcts(game), name.substring(MCTS_WITH_BUDGET.length()));
        }
        Seq<String> names = names(game.ruleSet());
        return unknown(game.ruleSet().id() + " has no bot " + Text.quote(given) + "." + Text.didYouMean(name, names)
                + " Its bots are " + names.mkString(", ") + ".");
    }

    private static <S, A> Either<Rejection, Policy<S, A>> withBudget(Mcts<S, A> mcts, String budget) {
        try {
            return Either.right(mcts.withBudget(Integer.parseInt(budget)));
        } catch (IllegalArgumentException e) {
            return unknown("The budget of mcts must be a number from 1 to " + Mcts.MAX_BUDGET + ", but is "
                    + Text.quote(budget) + ".");
        }
    }

    private static <T> Either<Rejection, T> unknown(String message) {
        return Either.left(Rejection.of("unknown-bot", message));
    }
}
