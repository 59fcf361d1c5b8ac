package games.referee.harness.play;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.harness.UserFiles;
import games.referee.json.JsonProblem;
import games.referee.json.Replays;
import games.referee.json.Saves;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;

/** The two files that play can write. Each replaces only a file of its own kind and game that still loads. */
enum Stored {
    SAVE("save"),
    REPLAY("replay");

    private final String noun;

    Stored(String noun) {
        this.noun = noun;
    }

    /** Fails now if writing would fail later, when there would be a game to lose. */
    void requireWritable(String file, RuleSet<?, ?, ?, ?> ruleSet) {
        if (UserFiles.requireWritable(file)) {
            for (String why : whyNotReplace(UserFiles.path(file), ruleSet)) {
                throw UserFiles.problem(
                        file,
                        "will not be overwritten, as it is not a " + noun + " of " + ruleSet.id() + " that loads ("
                                + why + "). Choose another name, or remove it first.");
            }
        }
    }

    private Option<String> whyNotReplace(Path path, RuleSet<?, ?, ?, ?> ruleSet) {
        Option<JsonProblem> asSave = Saves.read(ruleSet, path).swap().toOption();
        if (this == SAVE) {
            return asSave.map(Stored::briefly);
        }
        return asSave.isEmpty()
                ? Option.some("it is a save")
                : Replays.open(ruleSet, path).swap().toOption().map(Stored::briefly);
    }

    private static String briefly(JsonProblem problem) {
        return Text.printable(problem.path().isEmpty() ? problem.reason() : problem.path() + ": " + problem.reason())
                .replaceFirst("\\.$", "");
    }

    /** Writes the file, and gives the warnings. */
    <S, A, E> Seq<String> write(String file, Game<?, S, A, E> game, Match<S, A, E> match) {
        Path path = UserFiles.path(file);
        return (this == SAVE ? Saves.write(game, match, path) : Replays.write(game, match, path))
                .getOrElseThrow(problem -> UserFiles.problem(file, problem))
                .map(warning -> "Warning: " + warning.message());
    }
}
