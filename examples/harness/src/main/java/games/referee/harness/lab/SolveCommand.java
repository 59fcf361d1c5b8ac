package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Notation;
import games.referee.core.Rng;
import games.referee.harness.Failure;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.Setup;
import games.referee.harness.Style;
import games.referee.harness.lab.SolverResult.Choice;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.lab.Solution;
import games.referee.lab.Solver;
import games.referee.lab.Unsolved;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code solve GAME [SETUP]}: the chance of winning under best play, and the best action. */
@Command(name = "solve", description = "Find best play in a small game, and its chance of winning.")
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

    @Option(names = "--json", description = "Print one JSON object, or one for each value of a sweep.")
    private boolean json;

    @Override
    public void run() {
        Flags.requireRange("--max-states", maxStates, 100_000_000);
        Io io = harness.io();
        Seq<SolverResult> all = sweep.trials(setup, io).map(trial -> solve(trial, trial.game(), io));
        if (json) {
            return;
        }
        io.out(Style.BOLD.on(io, "Best play") + " in " + opening.describe(setup) + "\n");
        if (sweep.isGiven()) {
            SolverResult.printSweep(all, io);
        } else {
            all.head().print(io);
        }
        if (all.exists(SolverResult::usedDice)) {
            io.out("Dice were thrown to reach this position, so the answer is for it alone, not for every seed.");
        }
    }

    private <S, A, E> SolverResult solve(Trial trial, Game<?, S, A, E> game, Io io) {
        Match<S, A, E> match = opening.play(game, setup.rng());
        Either<Unsolved, Solution<S, A>> result;
        try (ProgressBar bar =
                Progress.bar(io, trial.label(), maxStates).hideEta().build()) {
            result = Solver.of(game.rules())
                    .withMaxStates(maxStates)
                    .withListener(showingOn(bar))
                    .solve(match.state());
        }
        Solution<S, A> solution = result.getOrElseThrow(why -> gaveUp(trial, why, io));
        Notation<A> notation = game.ruleSet().notation();
        Seq<Choice> choices = match.legalActions()
                .map(action -> new Choice(
                        notation.format(action),
                        solution.winProbabilityAfter(match.state(), action).get()))
                .sortBy(choice -> -choice.wins());
        // Dice that are always highest or lowest never show that they were thrown, so a seeded start is asked too.
        Rng probe = Rng.seeded(0);
        boolean usedDice = !match.rng().equals(setup.rng())
                || !game.rules().start(probe).rng().equals(probe);
        SolverResult solved = new SolverResult(
                trial,
                solution.winProbability(),
                match.status().side(),
                solution.bestAction().map(notation::format),
                choices,
                solution.states(),
                usedDice);
        if (json) {
            io.out(solved.asJson(setup.seed()).toString());
        }
        return solved;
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
        String remedy = switch (why.reason()) {
            case TOO_MANY_STATES -> "Try a smaller config, a higher --max-states, or simulate.";
            case OUT_OF_MEMORY -> "Try a smaller config, more memory (JAVA_OPTS=-Xmx8g), or simulate.";
            case TOO_MANY_BRANCHES -> "Try a smaller config, or simulate.";
            default -> "Try simulate.";
        };
        return Failure.problem(
                trial.prefix() + "Cannot solve " + setup.ruleSet().id() + ". " + why.message() + " " + remedy);
    }
}
