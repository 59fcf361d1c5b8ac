package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.Setup;
import games.referee.harness.UserFiles;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.lab.FailedGame;
import games.referee.lab.Simulation;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Set;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code simulate GAME [SETUP] --bot NAME --games N}: has a bot play many games, and sums them up. */
@Command(name = "simulate", description = "Have a bot play many games, and report how they went.")
public final class SimulateCommand implements Runnable {
    private static final Set<String> NOT_FOR_A_RERUN = Set.of("--seed", "--threads", "--report", "--json");
    private static final Set<String> NOT_FOR_PLAY =
            Set.of("--seed", "--threads", "--report", "--json", "--games", "--sweep", "--rotate", "--bot");

    @ParentCommand
    private Harness harness;

    @Spec
    private CommandSpec spec;

    @Mixin
    private Setup setup = new Setup();

    @Option(
            names = "--bot",
            paramLabel = "NAME",
            required = true,
            description =
                    "The game's own bot, random, mcts or mcts:BUDGET. A,B,C gives each seat its own; the last fills the rest.")
    private String bot = "";

    @Option(names = "--rotate", description = "Move the bots on by one seat for each game.")
    private boolean rotate;

    @Option(names = "--games", paramLabel = "N", required = true, description = "How many games to play.")
    private long games;

    @Option(names = "--threads", paramLabel = "N", description = "How many threads play (default: one for each core).")
    private int threads = Math.min(1024, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "Count a game as unfinished after N actions (default 100000).")
    private int maxActions = 100_000;

    @Mixin
    private Sweep sweep = new Sweep();

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page with charts.")
    private @Nullable String report;

    @Option(names = "--json", description = "Print one JSON object, or one for each value of a sweep.")
    private boolean json;

    @Override
    public void run() {
        Flags.requireRange("--games", games, 1_000_000_000_000L);
        Flags.requireRange("--threads", threads, 1024);
        Flags.requireRange("--max-actions", maxActions, Integer.MAX_VALUE);
        if (setup.hasScriptedDice()) {
            throw Failure.usage("simulate gives each game its own seed, so it cannot go with --dice.");
        }
        if (report != null) {
            UserFiles.requireWritable(report);
        }
        Io io = harness.io();
        Seq<SimulationResult> all = sweep.trials(setup, io).map(trial -> simulate(trial, trial.game(), io));
        String title =
                setup.ruleSet().id() + ", played by " + Text.printable(bot).replace(",", " against ");
        try {
            if (!json) {
                new SimulationText(io, all).print(title);
            }
        } finally {
            // A reader that stops early, as head does, must not cost the report.
            if (report != null) {
                write(report, new ReportPage(all).render(title, rerunCommand()), io);
            }
        }
    }

    private <S, A> SimulationResult simulate(Trial trial, Game<?, S, A, ?> game, Io io) {
        Seating seating = Seating.of(game, bot, rotate);
        Simulation<S, A> simulation = seating.simulation(game, bot)
                .withSeed(setup.seed())
                .withThreads(threads)
                .withMaxActions(maxActions);
        Either<FailedGame, Summary> result;
        try (ProgressBar bar = Progress.bar(io, trial.label(), games).build()) {
            result = simulation.withListener(bar::stepTo).run(games);
        }
        Seq<String> flags = Flags.givenExcept(spec, NOT_FOR_PLAY)
                .appendAll(Vector.of("--bot", rotate ? SimulationResult.BOTS : bot))
                .appendAll(sweep.isGiven() ? Vector.of("--set", trial.label()) : Vector.empty());
        String play = Text.printable(Flags.commandLine("play", setup.gameArgument(), flags)) + " --seed ";
        SimulationResult simulated = new SimulationResult(
                trial, seating, result.getOrElseThrow(why -> failed(trial, why, seating, play, io)), play);
        if (json) {
            io.out(simulated.asJson(bot).toString());
        }
        return simulated;
    }

    private Failure failed(Trial trial, FailedGame why, Seating seating, String play, Io io) {
        if (json) {
            io.out(trial.tag(Refusals.asJson(why))
                    .put("gameSeed", why.game().seed())
                    .toString());
        }
        String bots = "--bot " + seating.botsIn(why.game().index());
        return Failure.problem(trial.prefix() + Text.printable(why.message()) + "\nTo see it: "
                + (rotate ? play.replace("--bot " + SimulationResult.BOTS, bots) : play)
                + why.game().seed());
    }

    private String rerunCommand() {
        Seq<String> flags =
                Flags.givenExcept(spec, NOT_FOR_A_RERUN).append("--seed").append(String.valueOf(setup.seed()));
        return Text.printable(Flags.commandLine("simulate", setup.gameArgument(), flags));
    }

    private static void write(String name, String page, Io io) {
        try {
            Files.write(UserFiles.path(name), page.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw UserFiles.problem(name, "Cannot write it: " + UserFiles.cause(e) + ".");
        }
        io.note("Wrote " + Text.printable(name) + ".");
    }
}
