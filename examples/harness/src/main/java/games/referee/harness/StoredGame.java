package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.json.JsonProblem;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import picocli.CommandLine.Parameters;

/** {@code [GAME.java] FILE}, in either order: the picocli mixin of a command that opens a save or replay of any game. */
public final class StoredGame {
    @Parameters(
            paramLabel = "[GAME.java] FILE",
            arity = "1..2",
            hideParamSyntax = true,
            description = "What play wrote with --record or --save, after the game's source if it is in one file.")
    private ArrayList<String> arguments = new ArrayList<>();

    /** The name of the save or replay. */
    public String file() {
        Seq<String> files = List.ofAll(arguments).filter(argument -> !SourceGame.isNamedBy(argument));
        if (files.size() != 1) {
            throw Failure.usage("Name one save or replay, as in 'replay game.json' or 'replay MyGame.java game.json'.");
        }
        return files.head();
    }

    /** The rule sets that it may be of: the source file's, or else those on the class path. */
    public Seq<RuleSet<?, ?, ?, ?>> ruleSets() {
        Seq<String> sources = List.ofAll(arguments).remove(file());
        return sources.isEmpty() ? RuleSet.discover() : sources.map(SourceGame::load);
    }

    /** Words a problem with the file. */
    public Failure refusal(JsonProblem problem) {
        Failure failure = UserFiles.problem(file(), problem);
        return problem.code().equals("wrong-game") && arguments.size() == 1
                ? Failure.problem(failure.getMessage()
                        + "\nIf its game is in a source file, name that too, as in 'replay MyGame.java game.json'.")
                : failure;
    }
}
