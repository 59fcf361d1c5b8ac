package games.referee.harness.play;

import games.referee.core.Decision;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Io;

/** A bot that plays every side, drawing as a simulation does so that a seed names the same game in both. */
record BotRun<S, A>(Policy<S, A> bot, long seed, int maxActions) {
    <E> void play(Session<S, A, E> session, Printer<E> printer, Io io) {
        Policy<S, A> policy = bot;
        int taken = 0;
        for (; taken < maxActions && !session.match().status().isOver(); taken++) {
            Match<S, A, E> match = session.match();
            Decision<S, A> decision = policy.decide(match.state(), Policy.rngFor(seed, match.step()));
            String command = session.game().ruleSet().notation().format(decision.action());
            Answer<E> answer = session.play(decision.action());
            if (answer.rejection().isDefined()) {
                throw Failure.problem("The bot chose " + Text.quote(command) + " at step " + (match.step() + 1)
                        + ", which the rules refuse: " + Text.printable(answer.text()));
            }
            printer.step(command, answer);
            policy = decision.next();
        }
        if (taken > 0) {
            printer.finish();
        }
        if (!session.match().status().isOver()) {
            io.note("The game is not over, but the bot has stopped at its limit: --max-actions " + maxActions + ".");
        }
    }
}
