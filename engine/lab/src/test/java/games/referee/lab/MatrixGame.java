package games.referee.lab;

import games.referee.core.Game;
import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Two seats choose at once, a row and a column, and the second pays the first what stands there. */
final class MatrixGame extends Rules<Option<Integer>, MatrixGame.Choose, String> {
    /** Both seats' choices, or one's. */
    record Choose(Seq<Integer> lines) {}

    private final int[][] pay;

    private MatrixGame(int[][] pay) {
        this.pay = pay;
    }

    static Game<NoConfig, Option<Integer>, Choose, String> of(int[]... pay) {
        return RuleSet.builder("matrix", new MatrixGame(pay), Notation.ofRecords(Choose.class))
                .seats(2)
                .moves((rules, state, both, seat) -> Option.some(new Choose(List.of(both.lines.get(seat)))))
                .scores((rules, state, seat) -> seat == 0 ? state.get() : -state.get())
                .bot(
                        "last",
                        rules -> Policy.of(
                                (state, rng) -> rules.legalActions(state).last()))
                .build()
                .game();
    }

    @Override
    protected Option<Integer> setUp(Step<String> step) {
        return Option.none();
    }

    @Override
    protected Option<Integer> resolve(Option<Integer> state, Choose both, Step<String> step) {
        step.emit("paid");
        return Option.some(pay[both.lines.get(0)][both.lines.get(1)]);
    }

    @Override
    public Seq<Choose> legalActions(Option<Integer> state) {
        return state.isDefined()
                ? List.empty()
                : List.range(0, pay.length).crossProduct(2).map(Choose::new).toList();
    }

    @Override
    public Status status(Option<Integer> state) {
        return state.map(paid -> paid == 0 ? Status.DRAWN : Status.wonBy(paid > 0 ? 0 : 1))
                .getOrElse(Status.ONGOING);
    }
}
