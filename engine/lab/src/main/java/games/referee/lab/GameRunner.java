package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Transition;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.BooleanSupplier;

/** Plays one thread's games and keeps its own count of them, so that threads share nothing that changes. */
record GameRunner<S, A, E>(Rules<S, A, E> rules, Lineup<S, A> lineup, long seed, int maxActions, Tally tally) {
    /** Plays one game into the tally. Once a game fails or is no longer wanted, the tally is of no use. */
    Option<FailedGame> play(long index, BooleanSupplier isWanted) {
        long gameSeed = Simulation.gameSeed(seed, index);
        int actions = 0;
        boolean isBotThinking = false;
        try {
            Transition<S, E> now = rules.start(Rng.seeded(gameSeed));
            tally.events.count(now.events(), index);
            Policy<S, A> policy = lineup.rotations().get(lineup.shiftIn(index));
            while (actions < maxActions && !rules.status(now.state()).isOver() && isWanted.getAsBoolean()) {
                isBotThinking = true;
                Decision<S, A> decision = policy.decide(now.state(), Policy.rngFor(gameSeed, actions));
                A action = decision.action();
                isBotThinking = false;
                Either<Rejection, Transition<S, E>> next = rules.apply(now.state(), action, now.rng());
                if (next.isLeft()) {
                    String what = "the bot chose " + action + ", which was rejected: "
                            + next.getLeft().message();
                    PlayedGame game = new PlayedGame(index, gameSeed, actions);
                    return Option.some(new FailedGame(game, "illegal-move", what, Option.none()));
                }
                now = next.get();
                tally.events.count(now.events(), index);
                policy = decision.next();
                actions++;
            }
            tally.add(Ending.of(rules.status(now.state())), new PlayedGame(index, gameSeed, actions));
            if (lineup.seats().isDefined() && rules.status(now.state()).isOver()) {
                tally.addResults(lineup.seats().get(), now.state(), lineup.shiftIn(index));
            }
            return Option.none();
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            PlayedGame game = new PlayedGame(index, gameSeed, actions);
            String who = isBotThinking ? "bot" : "rules";
            return Option.some(new FailedGame(game, who + "-threw", "the " + who + " threw " + e, Option.some(e)));
        }
    }
}
