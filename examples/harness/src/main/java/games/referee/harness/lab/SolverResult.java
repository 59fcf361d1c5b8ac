package games.referee.harness.lab;

import games.referee.core.Fraction;
import games.referee.core.Game;
import games.referee.core.Notation;
import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.JsonLine;
import games.referee.harness.Style;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.json.Json;
import games.referee.lab.Solution;
import games.referee.lab.Solver;
import games.referee.lab.Unsolved;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** What is told of a solution, which is itself too large to keep for each value of a sweep. */
record SolverResult(
        Trial trial,
        double firstWins,
        Either<Unsolved, Worth> worth,
        int side,
        Option<String> best,
        Seq<Choice> choices,
        Seq<Mix> strategy,
        Seq<Mix> strategies,
        Option<Double> exploitability,
        int states,
        boolean usedDice) {
    private static final int BAR_WIDTH = 24;

    /** The first seat's mean score. */
    record Worth(double value, Option<Fraction> exact, boolean isOverSetUp, boolean isZeroSum) {}

    record Choice(String action, String move, double wins, double value) {}

    record Mix(int seat, Seq<Object> views, Map<String, Double> moves) {
        JsonLine asJson() {
            JsonLine line = new JsonLine().put("seat", seat);
            return (views.isEmpty() ? line : line.put("views", views))
                    .putAll(
                            "moves",
                            moves.toList()
                                    .map(move -> new JsonLine()
                                            .put("move", move._1())
                                            .put("probability", move._2())));
        }

        /** Moves that round to nothing are what CFR+ has not quite dropped yet. */
        String inWords() {
            return moves.toList()
                    .filter(move -> move._2() >= 0.0005)
                    .map(move -> Text.quote(move._1()) + " " + Numbers.percent(move._2() > 0.9995 ? 1 : move._2()))
                    .mkString(", ");
        }
    }

    /** {@code valued} is the solution whose value is told: the whole game's if {@code isOverSetUp}. */
    static <S, A> SolverResult of(
            Trial trial,
            Game<?, S, A, ?> game,
            S state,
            Solution<S, A> here,
            Either<Unsolved, Solution<S, A>> valued,
            boolean isOverSetUp,
            boolean usedDice,
            boolean listsStrategies) {
        Notation<A> notation = game.ruleSet().notation();
        int side = game.rules().status(state).side();
        Seq<Choice> choices = game.rules()
                .legalActions(state)
                .map(action -> new Choice(
                        notation.format(action),
                        notation.format(
                                here.isMixed()
                                        ? game.seats()
                                                .moveOf(state, action, side)
                                                .getOrElse(action)
                                        : action),
                        here.winProbabilityAfter(state, action).get(),
                        here.valueAfter(state, action).get()))
                .sortBy(choice -> -choice.wins);
        Seq<Mix> strategy = List.of(0, 1)
                .map(seat -> Tuple.of(seat, here.strategy(state, seat)))
                .filter(mix -> !mix._2().isEmpty())
                .map(mix -> new Mix(mix._1(), List.empty(), mix._2().mapKeys(notation::format)));
        Seq<Mix> strategies = listsStrategies
                ? valued.getOrElse(here)
                        .strategies()
                        .map(each ->
                                new Mix(each.seat(), each.views(), each.moves().mapKeys(notation::format)))
                : List.empty();
        return new SolverResult(
                trial,
                here.winProbability(state, 0),
                valued.map(each -> new Worth(each.value(), each.exactValue(), isOverSetUp, each.isZeroSum())),
                side,
                here.bestAction(state).map(notation::format),
                choices,
                strategy,
                strategies,
                Option.when(
                        here.isMixed(),
                        Math.max(here.exploitability(), valued.getOrElse(here).exploitability())),
                here.states(),
                usedDice);
    }

    JsonLine asJson(long seed) {
        JsonLine line = trial.tag(new JsonLine()
                        .put("ok", true)
                        .put("game", trial.game().ruleSet().id())
                        .put("seed", seed))
                .put("winProbability", firstWins)
                .put("bestAction", best)
                .put("states", states)
                .put("tolerance", Math.max(Solver.TOLERANCE, exploitability.getOrElse(0.0)))
                .put("randomStart", usedDice)
                .put("side", side)
                .putAll(
                        "actions",
                        choices.map(choice -> new JsonLine()
                                .put("action", choice.action)
                                .put("winProbability", choice.wins)
                                .put("value", choice.value)))
                .put("value", worth.toOption().map(Worth::value))
                .put("exactValue", worth.toOption().flatMap(Worth::exact).map(Fraction::toString))
                .put("mixed", exploitability.isDefined())
                .put("exploitability", exploitability.getOrElse(0.0))
                .putAll("strategy", strategy.map(Mix::asJson));
        return strategies.isEmpty() ? line : line.putAll("strategies", strategies.map(Mix::asJson));
    }

    private boolean hasScores() {
        return trial.game().seats().hasScores();
    }

    void print(Io io) {
        worth.toOption().filter(told -> hasScores() || told.isOverSetUp).forEach(told -> io.out(inWords(told, io)));
        io.out("The first side wins with chance " + Style.BOLD.on(io, Numbers.decimal(firstWins, 6)) + " ("
                + Numbers.percent(firstWins, 2) + ")" + (hasScores() ? ", if it plays only to win." : "."));
        if (!hasScores()) {
            worth.toOption()
                    .filter(told -> !told.isOverSetUp)
                    .flatMap(Worth::exact)
                    .filter(exact -> exact.denominator().bitLength() > 1)
                    .forEach(exact -> io.out("That is exactly " + exact + "."));
        }
        if (best.isEmpty()) {
            io.out("The game is over.");
            return;
        }
        if (exploitability.isDefined()) {
            strategy.forEach(mix -> io.out("Here the " + ordinal(mix.seat) + " side plays " + mix.inWords() + "."));
        } else {
            io.out("The best action" + (side == 0 ? "" : " for the second side, which is to move,") + " is "
                    + Text.quote(
                            strategy.head().moves.maxBy(move -> move._2()).get()._1()) + ".");
        }
        io.out("");
        printChoices(io);
        if (!strategies.isEmpty()) {
            io.out("");
            TextTable table = new TextTable("lll").header("side", "plays", "having seen");
            strategies.forEach(mix -> table.row(
                    ordinal(mix.seat),
                    mix.inWords(),
                    Text.printable(mix.views.map(Json::write).mkString(" then "))));
            table.print(io);
        }
        io.out("\n" + Numbers.count(states, "state")
                + exploitability.fold(
                        () -> ", solved to within " + Numbers.decimal(Solver.TOLERANCE, 9) + ".",
                        gain -> ", solved by CFR+ to an exploitability of " + Numbers.decimal(gain, 6) + "."));
    }

    private String inWords(Worth told, Io io) {
        return (told.isOverSetUp ? "Over every set-up, the" : "The") + " first side "
                + (hasScores() ? "scores " : "wins with chance ")
                + Style.BOLD.on(io, rounded(told.value))
                + told.exact.map(exact -> " (exactly " + exact + ")").getOrElse("")
                + (hasScores() ? " on average." : ".");
    }

    private void printChoices(Io io) {
        Seq<Choice> moves = choices.distinctBy(Choice::move);
        TextTable table = hasScores()
                ? new TextTable("lrr").header("action", "then scores", "or wins")
                : new TextTable("lrb").header("action", "then wins", "");
        for (Choice choice : moves.sortBy(each -> -each.value)) {
            String wins = Numbers.percent(choice.wins, 3);
            if (hasScores()) {
                table.row(choice.move, rounded(choice.value), wins);
            } else {
                table.row(choice.move, wins, TextTable.bar(choice.wins, BAR_WIDTH));
            }
        }
        table.print(io);
    }

    /** What the reader must know to take the figures rightly. */
    Seq<String> notes() {
        boolean isOpposed =
                trial.game().seats().count() > 1 && !trial.game().seats().isCooperative();
        return List.of(
                        Option.when(
                                usedDice,
                                exploitability.isDefined()
                                        ? "Dice were thrown to reach this position. Its chance is the mean over all that the seats cannot rule out."
                                        : "Dice were thrown to reach this position, so its figures are for it alone, not for every seed."),
                        worth.swap().toOption().map(why -> "There is no mean over the set-up. " + why.message()),
                        Option.when(
                                hasScores() && isOpposed && worth.exists(told -> !told.isZeroSum),
                                "The scores are not zero-sum, so each side's is what it can make sure of, whatever the other does."))
                .flatMap(note -> note);
    }

    private static String ordinal(int seat) {
        return seat == 0 ? "first" : "second";
    }

    /** A score that rounds to nothing has no sign. */
    private static String rounded(double score) {
        return Numbers.decimal(Math.abs(score) < 5e-7 ? 0 : score, 6);
    }

    static void printSweep(Seq<SolverResult> all, Io io) {
        boolean showsValue = all.exists(solved -> solved.hasScores() || solved.worth.exists(Worth::isOverSetUp));
        Seq<String> header = List.of(all.head().trial.key(), "first side wins", "", "best action", "states", "value");
        int columns = showsValue ? 6 : 5;
        TextTable table = new TextTable("lrblrr".substring(0, columns))
                .header(header.take(columns).toJavaArray(String[]::new));
        all.forEach(solved -> table.row(List.of(
                        solved.trial.value(),
                        Numbers.decimal(solved.firstWins, 6),
                        TextTable.bar(solved.firstWins, BAR_WIDTH),
                        solved.best.getOrElse("none"),
                        Numbers.count(solved.states),
                        solved.worth.map(told -> rounded(told.value)).getOrElse("unknown"))
                .take(columns)
                .toJavaArray(String[]::new)));
        table.print(io);
    }
}
