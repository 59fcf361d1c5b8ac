package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.harness.Failure;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.Setup;
import games.referee.harness.Style;
import games.referee.harness.lab.SolverResult.Asked;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.lab.Solution;
import games.referee.lab.Solver;
import games.referee.lab.Unsolved;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.Function;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code solve GAME [SETUP]}: the chance of winning and the mean score under best play, and how to play. */
@Command(name = "solve", description = "Find best play in a small game, with its chance of winning and its mean score.")
public final class SolveCommand implements Runnable {
    @ParentCommand
    private Harness harness;

    @Mixin
    private Setup setup = new Setup();

    @Mixin
    private Opening opening = new Opening();

    @Mixin
    private Sweep sweep = new Sweep();

    @Option(names = "--max-states", paramLabel = "N", description = "Give up after N states (default 1500000).")
    private int maxStates = 1_500_000;

    @Option(
            names = "--exploitability",
            paramLabel = "X",
            description = "The most that perfect replies may gain against mixed strategies (default 0.001).")
    private double exploitability = 0.001;

    @Option(names = "--strategies", description = "List the mixed strategy at every choice of the game.")
    private boolean strategies;

    @Option(names = "--face-up", description = "Solve the game in which every seat sees the whole state.")
    private boolean faceUp;

    @Option(names = "--to-win", description = "Leave the scores out, so that each side plays only to win.")
    private boolean toWin;

    @Option(names = "--json", description = "Print one JSON object, or one for each value of a sweep.")
    private boolean json;

    @Override
    public void run() {
        Flags.requireRange("--max-states", maxStates, 100_000_000);
        if (!(exploitability > 0)) {
            throw Failure.usage("--exploitability must be more than 0, but is " + exploitability + ".");
        }
        Io io = harness.io();
        Seq<SolverResult> all = sweep.trials(setup, io).map(trial -> solve(trial, trial.game(), io));
        if (json) {
            return;
        }
        io.out(Style.BOLD.on(io, "Best play") + " in " + opening.describe(setup) + (faceUp ? ", face up" : "")
                + (toWin ? ", to win" : "") + "\n");
        if (sweep.isGiven()) {
            SolverText.printSweep(all, io);
        } else {
            new SolverText(all.head(), io).print();
        }
        all.flatMap(solved -> new SolverText(solved, io).notes()).distinct().forEach(io::out);
    }

    private <S, A, E> SolverResult solve(Trial trial, Game<?, S, A, E> game, Io io) {
        Match<S, A, E> match = opening.play(game, setup.rng());
        // Dice that are always highest or lowest never show that they were thrown, so a seeded start is asked too.
        Rng probe = Rng.seeded(0);
        boolean hasRandomSetUp = !game.rules().start(probe).rng().equals(probe);
        boolean averages = hasRandomSetUp && match.step() == 0;
        Solver<S, A> plain = Solver.of(game).withMaxStates(maxStates).withExploitability(exploitability);
        Solver<S, A> seeing = faceUp ? plain.faceUp() : plain;
        Solver<S, A> solver = toWin ? seeing.toWin() : seeing;
        Lazy<Either<Unsolved, Solution<S, A>>> whole = Lazy.of(() -> watching(solver, Solver::solve, trial, io));
        // With secrets, a position takes the whole game to solve, so one solve serves for both.
        boolean isShared = averages
                && !game.seats().seeAlike()
                && whole.get().exists(solution -> solution.isMixed() && solution.covers(match.state()));
        Solution<S, A> here = (isShared ? whole.get() : watching(solver, each -> each.solveAfter(match), trial, io))
                .getOrElseThrow(why -> gaveUp(trial, why, io));
        boolean usedDice = hasRandomSetUp || !match.rng().equals(setup.rng());
        Asked asked = new Asked(game.seats().hasScores() && !toWin, faceUp, averages, usedDice, strategies);
        SolverResult solved =
                SolverResult.of(trial, asked, game, match.state(), here, averages ? whole.get() : Either.right(here));
        if (json) {
            io.out(solved.asJson(setup.seed()).toString());
        }
        return solved;
    }

    private <S, A, T> T watching(Solver<S, A> solver, Function<Solver<S, A>, T> solve, Trial trial, Io io) {
        try (ProgressBar bar =
                Progress.bar(io, trial.label(), maxStates).hideEta().build()) {
            return solve.apply(solver.withListener(showingOn(bar)));
        }
    }

    private static Solver.Listener showingOn(ProgressBar bar) {
        return new Solver.Listener() {
            @Override
            public void exploring(int explored, int found) {
                bar.stepTo(found).setExtraMessage("states, of those allowed");
            }

            @Override
            public void valuing(double done) {
                bar.stepTo(Math.round(100 * done)).maxHint(100).setExtraMessage("working out the chances");
            }
        };
    }

    private Failure gaveUp(Trial trial, Unsolved why, Io io) {
        if (json) {
            io.out(trial.tag(Refusals.asJson(why)).toString());
        }
        String remedy = switch (why.code()) {
            case "too-many-states" -> "Try a smaller config, a higher --max-states, or simulate.";
            case "out-of-memory" -> "Try a smaller config, more memory (JAVA_OPTS=-Xmx8g), or simulate.";
            case "too-many-branches" -> "Try a smaller config, or simulate.";
            case "not-zero-sum", "endless-play" -> "Try --to-win, which leaves the scores out, or simulate.";
            case "endless-histories", "secrets-in-a-team", "unknown-history", "view-without-equals" ->
                "Try --face-up, which shows every seat all, or simulate.";
            default -> "Try simulate.";
        };
        return Failure.problem(
                trial.prefix() + "Cannot solve " + setup.ruleSet().id() + ". " + why.message() + " " + remedy);
    }
}
