package games.referee.testkit;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Policy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Random;
import net.jqwik.api.RandomGenerator;

/** Chooses the moves of one generated game. Its choices depend on the seed alone. */
final class Mover<S, A, E> {
    private static final List<Integer> BOT_SHARES_IN_TEN = List.of(10, 9, 5, 0);
    private static final int RARITY = 50;
    private static final int UNLISTED_ONE_IN = 4;

    private final Playthroughs<?, S, A, E> settings;
    private final Game<?, S, A, E> game;
    private final long seed;
    private final Random random;
    private final Option<RandomGenerator<? extends A>> extraActions;
    private final int botShareInTen;
    private Option<Policy<S, A>> bot;

    Mover(Playthroughs<?, S, A, E> settings, Game<?, S, A, E> game, long seed) {
        this.settings = settings;
        this.game = game;
        this.seed = seed;
        random = new Random(seed);
        extraActions = settings.extraActions.map(actions -> actions.generator(1_000));
        bot = anyOf(settings.bots).flatMap(game::bot);
        botShareInTen = anyOf(BOT_SHARES_IN_TEN).get();
    }

    /** A move for an ongoing game. */
    A choose(Match<S, A, E> match) {
        if (bot.isDefined() && random.nextInt(10) < botShareInTen) {
            Decision<S, A> decision = bot.get().decide(match.state(), Policy.rngFor(seed, match.step()));
            bot = Option.some(decision.next());
            if (accepts(match, decision.action())) {
                return decision.action();
            }
        }
        if (random.nextInt(UNLISTED_ONE_IN) == 0) {
            Option<A> unlisted =
                    anyOf(unlisted(match.state())).filter(action -> accepts(match, action) && keeps(action));
            if (unlisted.isDefined()) {
                return unlisted.get();
            }
        }
        Seq<A> legal = match.legalActions();
        return anyOf(legal.filter(this::keeps))
                .orElse(() -> anyOf(legal))
                .getOrElseThrow(() -> new AssertionError("The game is ongoing, but has no legal action"));
    }

    /** A host action and a generated action, where there are such. Either may be illegal. */
    Seq<A> unlisted(S state) {
        return List.<A>ofAll(anyOf(game.hostActions(state)))
                .appendAll(extraActions.map(actions -> actions.next(random).value()));
    }

    <T> Option<T> anyOf(Seq<T> options) {
        return options.isEmpty() ? Option.none() : Option.some(options.get(random.nextInt(options.size())));
    }

    private boolean accepts(Match<S, A, E> match, A action) {
        return game.rules().check(match.state(), action).isEmpty();
    }

    private boolean keeps(A action) {
        return !settings.isRare.test(action) || random.nextInt(RARITY) == 0;
    }
}
