package games.referee.harness.lab;

import games.referee.core.Fraction;
import games.referee.core.Seats;
import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;
import games.referee.harness.lab.SolverResult.Choice;
import games.referee.harness.lab.SolverResult.Mix;
import games.referee.harness.lab.SolverResult.Worth;
import games.referee.json.Json;
import games.referee.lab.Solver;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A solved game in words and tables. */
final class SolverText {
    private static final int BAR_WIDTH = 24;
    private static final int LONGEST_FRACTION = 40;

    /** A move made less often than this is one that CFR+ has not quite dropped yet. */
    private static final double RAREST_MOVE = 0.0005;

    private final SolverResult solved;
    private final boolean forScores;
    private final Io io;

    SolverText(SolverResult solved, Io io) {
        this.solved = solved;
        this.forScores = solved.asked().forScores();
        this.io = io;
    }

    void print() {
        printWorth();
        if (solved.best().isEmpty()) {
            io.out("The game is over.");
            return;
        }
        if (solved.isMixed()) {
            solved.strategy()
                    .forEach(mix -> io.out("Here the " + ordinal(mix.seat()) + " side plays " + inWords(mix) + "."));
        } else {
            io.out("The best action" + (solved.side() == 0 ? "" : " for the second side, which is to move,") + " is "
                    + Text.quote(solved.best().get()) + ".");
        }
        io.out("");
        printChoices();
        printStrategies();
        io.out("\n" + Numbers.count(solved.states(), "state")
                + solved.exploitability()
                        .fold(
                                () -> ", solved to within " + Numbers.decimal(Solver.TOLERANCE, 9) + ".",
                                gain -> ", solved by CFR+ to an exploitability of " + Numbers.decimal(gain, 6) + "."));
        solved.size()
                .forEach(size -> io.out("With its endings there are " + Numbers.count(size.positions(), "position")
                        + ", and " + Numbers.count(size.games().longValue(), "possible game") + "."));
    }

    private void printWorth() {
        boolean isOverSetUp = solved.asked().isOverSetUp();
        if (forScores || isOverSetUp) {
            solved.worth()
                    .forEach(worth -> io.out((isOverSetUp ? "Over every set-up, the" : "The") + " first side "
                            + (forScores ? "scores " : "wins with chance ")
                            + Style.BOLD.on(io, rounded(worth.value(), forScores && !solved.isMixed() ? 9 : 6))
                            + (forScores ? " on average" : "")
                            + exactly(worth).map(exact -> ", exactly " + exact).getOrElse("") + "."));
        }
        io.out((isOverSetUp ? "From here, the" : "The") + " first side wins with chance "
                + Style.BOLD.on(io, Numbers.decimal(solved.firstWins(), 6)) + " ("
                + Numbers.percent(solved.firstWins(), 2) + ")"
                + (forScores ? ", if it plays only to win." : "."));
        if (forScores) {
            return;
        }
        if (!isOverSetUp) {
            solved.worth()
                    .toOption()
                    .flatMap(SolverText::exactly)
                    .forEach(exact -> io.out("That is exactly " + exact + "."));
        }
        double rest = 1 - solved.firstWins() - solved.secondWins();
        if (isContest()
                && solved.best().isDefined()
                && rest > 0.001 + solved.exploitability().getOrElse(0.0)) {
            io.out(
                    rest == 1
                            ? "Nor can the second side win: with best play it is a draw."
                            : "The second side can make sure of " + Numbers.decimal(solved.secondWins(), 6) + " ("
                                    + Numbers.percent(solved.secondWins(), 2) + "), as some games have no winner.");
        }
    }

    private boolean isContest() {
        Seats<?, ?> seats = solved.trial().game().seats();
        return seats.count() > 1 && !seats.isCooperative();
    }

    private static Option<Fraction> exactly(Worth worth) {
        return worth.exact()
                .filter(exact ->
                        exact.denominator().bitLength() > 1 && exact.toString().length() <= LONGEST_FRACTION);
    }

    private void printChoices() {
        TextTable table = forScores
                ? new TextTable("lrr").header("action", "then scores", "or wins")
                : new TextTable("lrb").header("action", "then wins", "");
        for (Choice choice : solved.choices().distinctBy(Choice::move)) {
            String wins = Numbers.percent(choice.wins(), 3);
            if (forScores) {
                table.row(choice.move(), rounded(choice.value(), solved.isMixed() ? 3 : 6), wins);
            } else {
                table.row(choice.move(), wins, TextTable.bar(choice.wins(), BAR_WIDTH));
            }
        }
        table.print(io);
    }

    private void printStrategies() {
        if (!solved.strategies().isEmpty()) {
            TextTable table = new TextTable("lll").header("side", "plays", "seeing");
            // Earlier views are told only where they are what sets two choices apart.
            var alike = solved.strategies()
                    .groupBy(mix -> List.of(mix.seat(), mix.views().last()));
            for (Mix mix : solved.strategies()) {
                boolean isAlone =
                        alike.get(List.of(mix.seat(), mix.views().last())).get().size() == 1;
                Seq<Object> views = isAlone ? mix.views().takeRight(1) : mix.views();
                table.row(
                        ordinal(mix.seat()),
                        inWords(mix),
                        views.map(Json::write).mkString(" then "));
            }
            table.print(io, "Every choice");
        }
    }

    private static String inWords(Mix mix) {
        return mix.moves()
                .toList()
                .filter(move -> move._2() >= RAREST_MOVE)
                .map(move -> Text.quote(move._1()) + " " + Numbers.percent(move._2() > 1 - RAREST_MOVE ? 1 : move._2()))
                .mkString(", ");
    }

    /** What the reader must know to take the figures rightly. */
    Seq<String> notes() {
        boolean mayHide =
                !solved.trial().game().seats().seeAlike() && !solved.asked().isFaceUp();
        return List.of(
                        Option.when(
                                solved.asked().usedDice() && !solved.isMixed(),
                                "Dice were thrown to reach this position, so its chances are for it alone, not for every seed."),
                        Option.when(
                                solved.asked().usedDice() && solved.isMixed(),
                                "Dice were thrown to reach this position. Its figures are means over all that is still hidden."),
                        solved.worth()
                                .swap()
                                .toOption()
                                .map(why -> "There is no mean over the set-up. " + why.message()),
                        Option.when(
                                mayHide && !solved.isMixed(),
                                "No secret was found: at each choice, the views and events so far tell the seat the whole state."),
                        Option.when(
                                solved.asked().listsStrategies() && !solved.isMixed(),
                                "There are no mixed strategies to list, as every position has a best action."))
                .flatMap(note -> note);
    }

    private static String ordinal(int seat) {
        return seat == 0 ? "first" : "second";
    }

    /** A score that rounds to nothing has no sign. */
    private static String rounded(double score, int places) {
        return Numbers.decimal(Math.abs(score) < Math.pow(10, -places) / 2 ? 0 : score, places);
    }

    static void printSweep(Seq<SolverResult> all, Io io) {
        boolean forScores = all.exists(solved -> solved.asked().forScores());
        int columns = forScores || all.exists(solved -> solved.asked().isOverSetUp()) ? 6 : 5;
        String worth = forScores ? "mean score" : "over every set-up";
        TextTable table = new TextTable("lrblrr".substring(0, columns))
                .header(List.of(all.head().trial().key(), "first side wins", "", "best action", "states", worth)
                        .take(columns));
        all.forEach(solved -> table.row(List.of(
                        solved.trial().value(),
                        Numbers.decimal(solved.firstWins(), 6),
                        TextTable.bar(solved.firstWins(), BAR_WIDTH),
                        solved.best().getOrElse("none"),
                        Numbers.count(solved.states()),
                        solved.worth().map(told -> rounded(told.value(), 6)).getOrElse("unknown"))
                .take(columns)));
        table.print(io);
    }
}
