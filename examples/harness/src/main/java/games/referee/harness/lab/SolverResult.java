package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.JsonLine;
import games.referee.harness.Style;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.lab.Solver;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What is told of a solution, which is itself too large to keep for each value of a sweep. */
record SolverResult(
        Trial trial,
        double firstWins,
        int side,
        Option<String> best,
        Seq<Choice> choices,
        int states,
        boolean usedDice) {
    private static final int BAR_WIDTH = 24;

    record Choice(String action, double wins) {}

    JsonLine asJson(long seed) {
        return trial.tag(new JsonLine()
                        .put("ok", true)
                        .put("game", trial.game().ruleSet().id())
                        .put("seed", seed))
                .put("winProbability", firstWins)
                .put("bestAction", best)
                .put("states", states)
                .put("tolerance", Solver.TOLERANCE)
                .put("randomStart", usedDice)
                .put("side", side)
                .putAll(
                        "actions",
                        choices.map(choice ->
                                new JsonLine().put("action", choice.action).put("winProbability", choice.wins)));
    }

    void print(Io io) {
        io.out("The first side wins with chance " + Style.BOLD.on(io, Numbers.decimal(firstWins, 6)) + " ("
                + Numbers.percent(firstWins, 2) + ").");
        if (best.isEmpty()) {
            io.out("The game is over.");
            return;
        }
        io.out("The best action" + (side == 0 ? "" : " for the second side, which is to move,") + " is "
                + Text.quote(best.get()) + ".\n");
        TextTable table = new TextTable("lrb").header("action", "then wins", "");
        choices.forEach(choice ->
                table.row(choice.action, Numbers.percent(choice.wins, 3), TextTable.bar(choice.wins, BAR_WIDTH)));
        table.print(io);
        io.out("\n" + Numbers.count(states, "state") + ", solved to within " + Numbers.decimal(Solver.TOLERANCE, 9)
                + ".");
    }

    static void printSweep(Seq<SolverResult> all, Io io) {
        TextTable table =
                new TextTable("lrblr").header(all.head().trial.key(), "first side wins", "", "best action", "states");
        all.forEach(solved -> table.row(
                solved.trial.value(),
                Numbers.decimal(solved.firstWins, 6),
                TextTable.bar(solved.firstWins, BAR_WIDTH),
                solved.best.getOrElse("none"),
                Numbers.count(solved.states)));
        table.print(io);
    }
}
