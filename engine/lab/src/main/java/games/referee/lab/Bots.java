package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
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

    /** Searches ahead by Monte Carlo tree search. It sees the whole state, hidden things included. */
    public static <S, A> Mcts<S, A> mcts(Rules<S, A, ?> rules) {
        return new Mcts<>(rules);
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
     * Finds one of {@link #names}, in any case. {@code mcts:50000} sets the search's {@linkplain Mcts#withBudget budget},
     * and {@code mcts,random} plays the first {@linkplain #versus against} the second.
     *
     * @return the bot, or a rejection with the code {@code unknown-bot}
     */
    public static <S, A> Either<Rejection, Policy<S, A>> named(Game<?, S, A, ?> game, String name) {
        int comma = name.indexOf(',');
        if (comma == -1) {
            return single(game, name);
        }
        return single(game, name.substring(0, comma))
                .flatMap(first ->
                        single(game, name.substring(comma + 1)).map(others -> versus(game.rules(), first, others)));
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
            return Either.right(mcts(game.rules()));
        }
        if (name.startsWith(MCTS_WITH_BUDGET)) {
            return withBudget(mcts(game.rules()), name.substring(MCTS_WITH_BUDGET.length()));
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
