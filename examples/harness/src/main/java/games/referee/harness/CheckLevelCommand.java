package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code check-level GAME FILE...}. */
@Command(name = "check-level", description = "Read a level file, and give its counts or all its problems.")
final class CheckLevelCommand implements Runnable {
    @ParentCommand
    private Harness harness;

    @Parameters(index = "0", paramLabel = "GAME", description = "A game that has level files.")
    private String game = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "The levels, in playing order.")
    private List<String> files = new ArrayList<>();

    @Mixin
    private LevelOptions levels = new LevelOptions();

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run() {
        check(Games.named(game), harness.io());
    }

    private <C> void check(RuleSet<C, ?, ?, ?> ruleSet, Io io) {
        Either<Seq<LevelProblem>, LoadedLevels<C>> result = levels.read(
                ruleSet,
                config.withSettings(config.beforeSettings(ruleSet), Vector.empty()),
                Vector.ofAll(files),
                this::load);
        if (result.isLeft()) {
            refuseAsJson(result.getLeft());
            throw LevelOptions.refusal(result.getLeft());
        }
        LoadedLevels<C> loaded = result.get();
        if (json) {
            io.out(asJson(loaded).toString());
            return;
        }
        levels.warn(io, loaded);
        loaded.summaries()
                .zip(files)
                .forEach(level -> io.out(Text.printable(level._2()) + ": " + Style.GREEN.on(io, "ok") + "\n"
                        + LevelSummary.of(level._1()).table()));
    }

    /** A program that asked for JSON gets its line for a file that cannot be read, too. */
    private byte[] load(String file) {
        try {
            return LevelOptions.bytesOf(file);
        } catch (Failure failure) {
            refuseAsJson(Vector.of(new LevelProblem(file, 1, 1, String.valueOf(failure.getMessage()))));
            throw failure;
        }
    }

    private void refuseAsJson(Seq<LevelProblem> problems) {
        if (json) {
            harness.io()
                    .out(new JsonLine()
                            .put("ok", false)
                            .put("problems", problems)
                            .toString());
        }
    }

    private static JsonLine asJson(LoadedLevels<?> loaded) {
        JsonLine line = new JsonLine().put("ok", true);
        if (loaded.summaries().size() == 1) {
            LevelSummary.of(loaded.summaries().head()).fields().forEach(line::put);
        } else {
            line.put(
                    "levels",
                    loaded.summaries().map(summary -> LevelSummary.of(summary).fields()));
        }
        return line.put("warnings", loaded.warnings());
    }
}
