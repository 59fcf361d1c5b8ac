package games.referee.lab.solver;

import games.referee.core.Decision;
import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.lab.GameSize;
import games.referee.lab.Strategy;
import games.referee.lab.Unsolved.Reason;
import games.referee.lab.solver.Subgame.Choice;
import games.referee.lab.solver.Subgame.History;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Best play with secrets or with moves made at once. A state stands for the first of the shortest histories to it, unless it is the position that was solved. */
final class MixedPlay<S, A, E> implements BestPlay<S, A> {
    /** A goal's payoff is {@code offset + sign * payoff} of the equilibrium, which a zero-sum game's two sides share. */
    private record Solved<S, A>(Equilibrium<S, A> equilibrium, double offset, int sign) {
        double own(double payoff) {
            return offset + sign * payoff;
        }
    }

    /** The last move that a seat made. */
    private record Made(Subgame<?, ?> subgame, int move) {}

    private final Sight<S, A, E> sight;
    private final GameGraph graph;
    private final Unfolding<S, A, E> tree;
    private final Option<History<S, A>> solvedFrom;
    private final Map<Goal, Solved<S, A>> solved;

    MixedPlay(
            Sight<S, A, E> sight,
            Listing<S, A, E> listing,
            Seq<Outcome<S, E>> starts,
            Option<Position<S, A>> position) {
        this.sight = sight;
        Seq<Goal> goals = listing.stakes.goals();
        graph = listing.graph;
        if (listing.stakes.hasScores()
                && (graph.hasSecondMover() || !sight.game.seats().takeTurns())
                && sight.seats() > 1) {
            graph.requireZeroSumScores();
        }
        Components components = new Components(graph);
        if (components.hasCycle()) {
            throw new LimitMet(
                    Reason.TOO_MANY_STATES,
                    "endless-histories",
                    "The game has secrets or moves made at once, and play can come back to a state, so there is no end to its histories.");
        }
        tree = new Unfolding<>(sight, listing, starts);
        solvedFrom = position.filter(at -> !sight.isOver(at.state())).map(tree::historyOf);
        java.util.List<Subgame<S, A>> inOrder = List.range(0, graph.states())
                .flatMap(place -> Option.of(tree.subgames.get(components.stateAt(place))))
                .append(tree.whole)
                .toJavaList();
        solved = goals.foldLeft(
                LinkedHashMap.empty(), (done, goal) -> done.put(goal, solve(goal, inOrder, done, goals.size())));
        sight.limits.listener().valuing(1);
    }

    private Solved<S, A> solve(
            Goal goal, java.util.List<Subgame<S, A>> inOrder, Map<Goal, Solved<S, A>> done, int goals) {
        double[] payoffs = graph.payoffs(goal);
        if (goal.side() == 1 && payoffs.length > 0 && graph.isZeroSum(goal.isScore())) {
            Goal first = new Goal(0, goal.isScore());
            return new Solved<>(done.get(first).get().equilibrium, payoffs[0] + graph.payoffs(first)[0], -1);
        }
        int sign = goal.side() == 0 ? 1 : -1;
        Equilibrium<S, A> equilibrium = new Equilibrium<>(
                inOrder,
                Arrays.stream(payoffs).map(payoff -> sign * payoff).toArray(),
                sight.limits.exploitability(),
                share -> sight.limits.listener().valuing((done.size() + share) / goals));
        return new Solved<>(equilibrium, 0, sign);
    }

    private Solved<S, A> of(Goal goal) {
        return solved.get(goal).get();
    }

    private Seq<History<S, A>> historiesTo(S state) {
        return List.ofAll(tree.histories.getOrDefault(state, java.util.List.of()))
                .prependAll(solvedFrom.filter(history -> history.state.equals(state)));
    }

    private static <S, A> Choice<S, A> choiceIn(History<S, A> history, int seat) {
        return history.subgame.choices(seat).get(history.choice[seat]);
    }

    @Override
    public int states() {
        return graph.states();
    }

    @Override
    public boolean covers(S state) {
        return tree.histories.containsKey(state);
    }

    @Override
    public boolean isMixed() {
        return true;
    }

    @Override
    public double exploitability() {
        return solved.values()
                .map(each -> each.equilibrium.exploitability())
                .max()
                .get();
    }

    @Override
    public double overall(Goal goal) {
        return of(goal).own(of(goal).equilibrium.value());
    }

    @Override
    public double at(S state, Goal goal) {
        return of(goal).own(of(goal).equilibrium.at(historiesTo(state).head()));
    }

    @Override
    public double after(S state, int action, Goal goal) {
        Option<A> move =
                sight.moveOf(state, sight.game.rules().legalActions(state).get(action), goal.side());
        if (move.isEmpty()) {
            return at(state, goal);
        }
        Choice<S, A> choice = choiceIn(historiesTo(state).head(), goal.side());
        int number = choice.first() + choice.moves().indexOf(move.get());
        return of(goal).own(of(goal).equilibrium.after(choice, goal.side(), number));
    }

    @Override
    public Map<A, Double> mix(S state, Goal goal) {
        return mixIn(historiesTo(state).head(), goal);
    }

    private Map<A, Double> mixIn(History<S, A> history, Goal goal) {
        if (history.choice[goal.side()] < 0) {
            return LinkedHashMap.empty();
        }
        Choice<S, A> choice = choiceIn(history, goal.side());
        return choice.moves()
                .zipWithIndex()
                .toLinkedMap(
                        Tuple2::_1,
                        move -> of(goal).equilibrium
                                .chanceOf(history.subgame, goal.side(), choice.first() + move._2()));
    }

    @Override
    public A likeliest(S state, boolean isScore) {
        return joined(
                state,
                seat -> mix(state, new Goal(seat, isScore)).maxBy(Tuple2::_2).map(Tuple2::_1));
    }

    private A joined(S state, IntFunction<Option<A>> moveOf) {
        Seq<Option<A>> moves = List.of(moveOf.apply(0), moveOf.apply(1));
        return sight.game
                .rules()
                .legalActions(state)
                .find(action -> moves.equals(List.of(0, 1).map(seat -> sight.moveOf(state, action, seat))))
                .get();
    }

    @Override
    public Policy<S, A> policy(boolean isScore) {
        return remembering(LinkedHashMap.empty(), isScore);
    }

    /** A bot is shown only states, so it tells the histories to one apart by each seat's last move. */
    private Policy<S, A> remembering(Map<Integer, Made> last, boolean isScore) {
        return (state, rng) -> {
            Seq<History<S, A>> histories = historiesTo(state);
            Map<Integer, Made> made = last;
            ArrayList<Option<A>> moves = new ArrayList<>();
            for (int seat : List.of(0, 1)) {
                History<S, A> history = histories
                        .find(each -> last.get(seat).contains(new Made(each.subgame, each.last[seat])))
                        .orElse(() -> histories.find(each -> each.last[seat] == 0))
                        .getOrElse(histories.head());
                Option<A> move = draw(mixIn(history, new Goal(seat, isScore)), rng.fork(seat));
                moves.add(move);
                if (move.isDefined()) {
                    Choice<S, A> choice = choiceIn(history, seat);
                    made = made.put(
                            seat,
                            new Made(
                                    history.subgame,
                                    choice.first() + choice.moves().indexOf(move.get())));
                }
            }
            return new Decision<>(joined(state, moves::get), remembering(made, isScore));
        };
    }

    private static <A> Option<A> draw(Map<A, Double> mix, Rng rng) {
        double left = (rng.nextLong().value() >>> 11) * 0x1p-53;
        for (Tuple2<A, Double> move : mix) {
            left -= move._2();
            if (left < 0) {
                return Option.some(move._1());
            }
        }
        return mix.maxBy(Tuple2::_2).map(Tuple2::_1);
    }

    @Override
    public Seq<Strategy<A>> strategies(boolean isScore) {
        return Vector.ofAll(tree.subgames.values())
                .prepend(tree.whole)
                .flatMap(subgame -> List.of(0, 1)
                        .flatMap(seat -> List.ofAll(subgame.choices(seat))
                                .filter(choice -> choice.moves().size() > 1)
                                .map(choice -> strategyAt(choice.histories().get(0), new Goal(seat, isScore)))));
    }

    private Strategy<A> strategyAt(History<S, A> history, Goal goal) {
        List<Object> views = List.empty();
        for (History<S, A> at = history; at != null; at = at.parent) {
            views = views.prepend(sight.game.perspective().view(at.state, goal.side()));
        }
        return new Strategy<>(goal.side(), views, mixIn(history, goal));
    }

    @Override
    public Option<Fraction> exact(Goal goal) {
        return Option.none();
    }

    @Override
    public Option<GameSize> size() {
        return Option.none();
    }
}
