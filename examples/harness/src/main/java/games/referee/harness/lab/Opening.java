package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Setup;
import java.util.Set;
import picocli.CommandLine.Option;

/** {@code --after}: the commands that lead from a game's set-up to the position to study. */
final class Opening {
    private static final Set<String> MISTYPED = Set.of("unknown-command", "bad-argument", "line-too-long");

    @Option(
            names = "--after",
            paramLabel = "'COMMAND; COMMAND'",
            description = "Play these commands first, with the seed or the scripted dice.")
    private String commands = "";

    <S, A, E> Match<S, A, E> play(Game<?, S, A, E> game, Rng rng) {
        Match<S, A, E> match = Match.start(game.rules(), rng);
        String[] lines = commands.split("[;\n]", -1);
        for (int i = 0; i < lines.length; i++) {
            String line = lines[i].strip();
            if (!line.isEmpty()) {
                String place = "--after, command " + (i + 1);
                match = game.ruleSet()
                        .notation()
                        .parseAll(line)
                        .flatMap(match::playAll)
                        .getOrElseThrow(why -> refused(place, line, why));
            }
        }
        return match;
    }

    /** Says where the position came from, as in {@code pig, seed 42, after 'roll; roll'}. */
    String describe(Setup setup) {
        return setup.ruleSet().id()
                + (setup.hasScriptedDice() ? ", scripted dice" : ", seed " + setup.seed())
                + (commands.isBlank() ? "" : ", after " + Text.quote(commands.strip()));
    }

    /** A command that cannot be read is wrong usage, and one that the rules refuse is a problem of the game. */
    static Failure refused(String place, String command, Rejection why) {
        String message = place + " (" + Text.quote(command) + "): " + Text.printable(why.message());
        return MISTYPED.contains(why.code()) ? Failure.usage(message) : Failure.problem(message);
    }
}
