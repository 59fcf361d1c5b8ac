package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.core.Text;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a command line that cannot be parsed. */
final class UsageErrors {
    private static final int LONGEST_MESSAGE = 300;

    private UsageErrors() {}

    static String explain(ParameterException wrong) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        return cause(wrong, command) + "\nSee '" + command.qualifiedName() + " --help'.";
    }

    private static String cause(ParameterException wrong, CommandSpec command) {
        if (wrong instanceof UnmatchedArgumentException unmatched) {
            return unexpected(unmatched.getUnmatched().get(0), command);
        }
        if (wrong instanceof MissingParameterException missing
                && missing.getMissing().stream()
                        .anyMatch(each -> each.paramLabel().equals("GAME"))) {
            return RuleSet.discover()
                    .map(RuleSet::id)
                    .mkString("Name a game: ", ", ", ", or a file such as MyGame.java.");
        }
        String message = String.valueOf(wrong.getMessage());
        String shown = message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + ".." : message;
        return Text.printable(shown) + (message.endsWith(".") ? "" : ".");
    }

    private static String unexpected(String word, CommandSpec command) {
        if (word.startsWith("-")) {
            String name = word.replaceFirst("(?s)=.*", "");
            return "Unknown option " + Text.quote(name) + "."
                    + Text.didYouMean(name, command.optionsMap().keySet());
        }
        if (command.subcommands().isEmpty()) {
            return "Unexpected argument " + Text.quote(word) + ".";
        }
        String hint = SourceGame.isNamedBy(word) || Games.withId(word).isDefined()
                ? " Did you mean " + Text.quote("play " + word) + "?"
                : Text.didYouMean(word, command.subcommands().keySet());
        return "Unknown command " + Text.quote(word) + "." + hint;
    }
}
