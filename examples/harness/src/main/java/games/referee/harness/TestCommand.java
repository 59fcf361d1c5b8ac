package games.referee.harness;

import games.referee.core.Game;
import games.referee.core.RuleSet;
import games.referee.testkit.Coverage;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import net.jqwik.api.Arbitraries;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code test GAME [SETUP]}: the testkit's laws, with no project. */
@Command(name = "test", description = "Check the laws that every rule set must keep, in random games.")
final class TestCommand implements Runnable {
    /** A breach may quote whole states. */
    private static final int LONGEST_LINE = 2_000;

    @ParentCommand
    private Harness harness;

    @Mixin
    private Setup setup = new Setup();

    @Option(names = "--games", paramLabel = "N", description = "Play N games (default 30).")
    private int games = 30;

    @Option(names = "--steps", paramLabel = "N", description = "Play each for at most N steps (default 100).")
    private int steps = 100;

    @Option(names = "--json", description = "Print the verdict as one JSON line.")
    private boolean json;

    @Override
    public void run() {
        if (games < 1 || steps < 1) {
            throw Failure.usage("--games and --steps must be 1 or more.");
        }
        if (setup.hasScriptedDice()) {
            throw Failure.usage("The laws throw their own dice, so test cannot go with --dice. Try another --seed.");
        }
        Laws<?, ?, ?, ?> laws = laws(setup.game(harness.io()));
        try {
            report(laws.games(games).seed(setup.hasSeed() ? setup.seed() : 1).check());
        } catch (AssertionError breach) {
            throw failed(breach);
        }
    }

    private <C, S, A, E> Laws<C, S, A, E> laws(Game<C, S, A, E> game) {
        RuleSet<C, S, A, E> ruleSet = game.ruleSet();
        Playthroughs<C, S, A, E> played =
                ruleSet.botNames().foldLeft(Playthroughs.of(ruleSet).steps(steps), Playthroughs::ledBy);
        return Laws.of(setup.changesConfig() ? played.configs(Arbitraries.just(game.config())) : played);
    }

    private void report(Coverage reached) {
        Io io = harness.io();
        if (json) {
            io.out(verdict(true)
                    .put("games", games)
                    .put("finishedGames", reached.finishedGames())
                    .put("states", reached.states())
                    .put("rejections", reached.rejections())
                    .put("oddsChecked", reached.oddsChecked())
                    .toString());
            return;
        }
        io.out(setup.ruleSet().id() + " " + Style.GREEN.on(io, "keeps the laws") + " in " + games
                + (games == 1 ? " game: " : " games: ") + reached + ".");
        if (reached.finishedGames() == 0) {
            io.note("No game ended within " + steps + " steps, so endings are unchecked. Raise --steps to reach them.");
        }
    }

    private Failure failed(AssertionError breach) {
        String message = String.valueOf(breach.getMessage());
        if (json) {
            harness.io().out(verdict(false).put("message", message).toString());
        }
        String shown = List.ofAll(message.lines())
                .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
                .appendAll(io.vavr.control.Option.of(breach.getCause())
                        .flatMap(Failure::place)
                        .map(place -> "  thrown:   " + place))
                .mkString("\n");
        return Failure.problem(Failure.printableLines(shown));
    }

    private JsonLine verdict(boolean ok) {
        return new JsonLine().put("ok", ok).put("game", setup.ruleSet().id());
    }
}
