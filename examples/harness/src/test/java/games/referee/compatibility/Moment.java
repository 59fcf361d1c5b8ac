package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.RuleSet;
import games.referee.json.Saves;
import games.referee.lab.Bots;
import java.util.function.Predicate;

/**
 * A point in a real game at which a save is likely to lose something.
 *
 * @param bot plays the game on from here
 */
record Moment<S, A, E>(String name, Game<?, S, A, E> game, Policy<S, A> bot, Match<S, A, E> match) {
    private static final long SEED = 7;
    private static final int PATIENCE = 20_000;

    /** The start of a game, with the rule set's first bot, or else the random one. */
    static <C, S, A, E> Moment<S, A, E> start(String name, RuleSet<C, S, A, E> ruleSet, C config) {
        Game<C, S, A, E> game = ruleSet.game(config);
        return new Moment<>(
                ruleSet.id() + "-" + name,
                game,
                ruleSet.botNames().headOption().flatMap(game::bot).getOrElse(() -> Bots.random(game.rules())),
                game.start(SEED));
    }

    /** As the other {@code start}, with the default config. */
    static <C, S, A, E> Moment<S, A, E> start(String name, RuleSet<C, S, A, E> ruleSet) {
        return start(name, ruleSet, ruleSet.defaultConfig());
    }

    /** Lets the bot play until the state is the one wanted. */
    Moment<S, A, E> until(Predicate<S> isWanted) {
        Moment<S, A, E> now = this;
        while (!isWanted.test(now.match.state())) {
            assertThat(now.match.status().isOver() || now.match.step() > PATIENCE)
                    .as("%s was never reached", name)
                    .isFalse();
            var decision = now.bot.decide(now.match.state(), Policy.rngFor(SEED, now.match.step()));
            now = new Moment<>(
                    name,
                    game,
                    decision.next(),
                    now.match.play(decision.action()).get());
        }
        return new Moment<>(name, game, bot, now.match);
    }

    /** As {@link #until}, until a command that begins with {@code verb} is legal. */
    Moment<S, A, E> untilLegal(String verb) {
        return until(state -> game.rules()
                .legalActions(state)
                .exists(action -> game.ruleSet().notation().format(action).startsWith(verb)));
    }

    Moment<S, A, E> then(String command) {
        return with(match.play(game.ruleSet().notation().parse(command).get()).get());
    }

    Moment<S, A, E> undone(int steps) {
        return with(match.seek(match.step() - steps).get());
    }

    Moment<S, A, E> keepingLast(int steps) {
        return with(match.keepingLast(steps));
    }

    String save() {
        return Saves.write(game, match);
    }

    private Moment<S, A, E> with(Match<S, A, E> other) {
        return new Moment<>(name, game, bot, other);
    }

    @Override
    public String toString() {
        return name;
    }
}
