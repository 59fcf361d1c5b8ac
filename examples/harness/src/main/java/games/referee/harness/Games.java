package games.referee.harness;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.lab.Bots;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.File;
import java.util.Locale;

/** Finds rule sets and bots by name. */
public final class Games {
    private Games() {}

    /** The rule set that the user asked for: by its id, whatever the case, or by its source file. */
    public static RuleSet<?, ?, ?, ?> named(String name) {
        if (SourceGame.isNamedBy(name)) {
            return SourceGame.load(name);
        }
        return withId(name.toLowerCase(Locale.ROOT)).getOrElseThrow(() -> unknownGame(name));
    }

    private static Failure unknownGame(String name) {
        String source = name + ".java";
        return new File(source).isFile()
                ? Failure.usage("Unknown game " + Text.quote(name) + ". Did you mean " + Text.quote(source) + "?")
                : unknown("game", name, RuleSet.discover().map(RuleSet::id));
    }

    /** Stored games hold only the id, so those of two games that share one could be taken for each other. */
    static void warnOfTakenId(String file, String id, Io io) {
        if (RuleSet.discover().exists(ours -> ours.id().equals(id))) {
            io.note("Warning: " + Text.printable(file) + " is used, but its id " + Text.quote(id)
                    + " is also a built-in game's, so their saves cannot be told apart. Give it an id of its own.");
        }
    }

    /** The rule set with the id, if there is one. */
    public static Option<RuleSet<?, ?, ?, ?>> withId(String id) {
        Seq<RuleSet<?, ?, ?, ?>> found =
                RuleSet.discover().filter(ruleSet -> ruleSet.id().equals(id));
        if (found.size() > 1) {
            throw Failure.problem("Two rule sets on the class path have the id " + Text.quote(id) + ". Rename one.");
        }
        return found.headOption();
    }

    /** The bot that {@code --bot} names: one of the game's own, or one of the lab's. */
    public static <S, A> Policy<S, A> bot(Game<?, S, A, ?> game, String name) {
        return Bots.named(game, name).getOrElseThrow(unknown -> Failure.usage("--bot: " + unknown.message()));
    }

    /** Wrong usage: a name that is not one of the choices. */
    static Failure unknown(String what, String name, Seq<String> choices) {
        String offer = choices.isEmpty() ? " There are none." : choices.mkString(" Choose from: ", ", ", ".");
        return Failure.usage("Unknown " + what + " " + Text.quote(name) + "." + Text.didYouMean(name, choices) + offer);
    }
}
