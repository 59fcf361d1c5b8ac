package games.referee.harness.lab;

import games.referee.core.Fraction;
import games.referee.core.Game;
import games.referee.core.Notation;
import games.referee.harness.JsonLine;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.lab.GameSize;
import games.referee.lab.Solution;
import games.referee.lab.Solver;
import games.referee.lab.Unsolved;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** What is told of a solution, which is itself too large to keep for each value of a sweep. */
record SolverResult(
        Trial trial,
        Asked asked,
        double firstWins,
        double secondWins,
        Either<Unsolved, Worth> worth,
        int side,
        Option<String> best,
        Seq<Choice> choices,
        Seq<Mix> strategy,
        Seq<Mix> strategies,
        Option<Double> exploitability,
        int states,
        Option<GameSize> size) {
    /** Readers of JSON hold whole numbers exactly up to this many bits. */
    private static final int SAFE_BITS = 53;

    /** The question that was put. */
    record Asked(boolean forScores, boolean isFaceUp, boolean isOverSetUp, boolean usedDice, boolean listsStrategies) {}

    /** The first seat's mean score. */
    record Worth(double value, Option<Fraction> exact) {}

    /** An action, with the part in it of the side to move. */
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
    }

    /** {@code valued} is the solution whose value is told, which may be the whole game's. */
    static <S, A> SolverResult of(
            Trial trial,
            Asked asked,
            Game<?, S, A, ?> game,
            S state,
            Solution<S, A> here,
            Either<Unsolved, Solution<S, A>> valued) {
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
                .sortBy(choice -> -choice.value);
        Seq<Mix> strategy = List.of(0, 1)
                .map(seat ->
                        new Mix(seat, List.empty(), here.strategy(state, seat).mapKeys(notation::format)))
                .filter(mix -> !mix.moves.isEmpty());
        Solution<S, A> widest = valued.getOrElse(here);
        Seq<Mix> strategies = asked.listsStrategies
                ? widest.strategies()
                        .map(each ->
                                new Mix(each.seat(), each.views(), each.moves().mapKeys(notation::format)))
                : List.empty();
        return new SolverResult(
                trial,
                asked,
                here.winProbability(state, 0),
                here.winProbability(state, 1),
                valued.map(each -> new Worth(each.value(), each.exactValue())),
                side,
                here.bestAction(state).map(notation::format),
                choices,
                strategy,
                strategies,
                Option.when(here.isMixed(), Math.max(here.exploitability(), widest.exploitability())),
                here.states(),
                here.size().filter(size -> size.games().bitLength() <= SAFE_BITS));
    }

    boolean isMixed() {
        return exploitability.isDefined();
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
                .put("randomStart", asked.usedDice)
                .put("side", side)
                .putAll(
                        "actions",
                        choices.map(choice -> new JsonLine()
                                .put("action", choice.action)
                                .put("winProbability", choice.wins)
                                .put("value", choice.value)))
                .put("secondWinProbability", secondWins)
                .put("value", worth.toOption().map(Worth::value))
                .put("exactValue", worth.toOption().flatMap(Worth::exact).map(Fraction::toString))
                .put("mixed", isMixed())
                .put("exploitability", exploitability.getOrElse(0.0))
                .putAll("strategy", strategy.map(Mix::asJson));
        size.forEach(known -> line.put("positions", known.positions())
                .putCount("games", known.games().longValue()));
        return asked.listsStrategies ? line.putAll("strategies", strategies.map(Mix::asJson)) : line;
    }
}
