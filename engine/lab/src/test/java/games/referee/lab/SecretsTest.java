package games.referee.lab;

import static games.referee.lab.Sketch.Move.A;
import static games.referee.lab.Sketch.Move.B;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.lab.Sketch.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static final Offset<Double> CLOSE = within(1e-3);

    /** The first side hides a coin, and wins unless the second guesses it. */
    private static final String PENNIES = """
            hide
            hide 0 a:guess.heads b:guess.tails
            guess.heads 1 a:=-1 b:=1
            guess.tails 1 a:=1 b:=-1
            """;

    /** The first side's move says much of its card, and the state forgets it. */
    private static final String TELL = """
            act.high act.low
            act.high 0 a:guess.high!loud b:=-9
            act.low 0 a:guess.low!loud b:guess.low!quiet
            guess.high 1 a:=-1 b:=2
            guess.low 1 a:=1 b:=-1
            """;

    private static Either<Unsolved, Solution<String, Move>> solve(
            RuleSet.Builder<?, Sketch, String, Move, String> game) {
        return Solver.of(game.build().game()).solve();
    }

    @Test
    void theReleasedCallsFindASecretFromAPerspectiveAlone() {
        var rules = Sketch.plain(PENNIES).build().game().rules();
        var solution = Solver.of(rules).solve("hide").get();

        assertThat(solution.winProbability()).isCloseTo(0.5, CLOSE);
        assertThat(solution.strategy("hide", 0).get(A).get()).isCloseTo(0.5, CLOSE);
        assertThat(Solver.of(rules).faceUp().solve("hide").get().winProbability())
                .isZero();
    }

    @Test
    void aVariantKeepsTheSecretsOfItsGame() {
        var variant = Sketch.plain(PENNIES.replace("heads 1 a:=-1", "heads 1 a:=-1,=1"))
                .build()
                .variant("shy")
                .forbid((state, move) -> Option.none())
                .build();

        assertThat(Solver.of(variant.game().rules()).solve("hide").get().winProbability())
                .isCloseTo(2 / 3.0, CLOSE);
    }

    @Test
    void aPositionAfterTheSecretWasMadeIsNotSolvedFaceUp() {
        var solution = Solver.of(Sketch.plain(PENNIES).build().game())
                .solve("guess.heads")
                .get();

        assertThat(solution.winProbability()).isCloseTo(0.5, CLOSE);
        assertThat(solution.winProbabilityAfter("guess.heads", A).get()).isCloseTo(0.5, CLOSE);
    }

    @Test
    void anEventThatAllHearIsNoSecret() {
        var told = solve(Sketch.plain(PENNIES.replace("a:guess.heads", "a:guess.heads!heads")))
                .get();

        assertThat(told.isMixed()).isFalse();
        assertThat(told.winProbability()).isZero();
    }

    @Test
    void aSeatRemembersWhatItsViewNoLongerShows() {
        var solution = solve(Sketch.plain("""
                look.red look.black
                look.red 0 a:name...red
                look.black 0 a:name...black
                name...red 0 a:=1 b:=-1
                name...black 0 a:=-1 b:=1
                """)).get();

        assertThat(solution.winProbability()).isOne();
    }

    @Test
    void aLoneSeatCannotSeeThroughFog() {
        var solution = solve(Sketch.scored("""
                door...left door...left door...right
                door...left 0 a:=6 b:=0 c:peek.left
                door...right 0 a:=0 b:=6 c:peek.right
                peek.left 0 a:=3
                peek.right 0 a:=3
                """)).get();

        assertThat(solution.value()).isCloseTo(4, within(1e-9));
        assertThat(solution.bestAction("door...right")).containsExactly(A);
    }

    @Test
    void aSideThatRandomPlayNeverMeetsStillPlays() {
        String corridor = List.range(0, 30)
                .map(i -> "c" + i + " 0 a:=0 b:c" + (i + 1) + "\n")
                .mkString();
        String table = "c0\n" + corridor + "c30 0 a:guess.heads b:guess.tails\n"
                + "guess.heads 1 a:=0 b:=1\nguess.tails 1 a:=1 b:=0";
        var game = Sketch.plain(table).build().game();

        assertThat(game.seats().count()).isOne();
        assertThat(Solver.of(game).solve("c0").get().winProbability()).isCloseTo(0.5, CLOSE);
    }

    @Test
    void aMatchTellsWhichWayAStateWasReached() {
        var game = Sketch.scored(TELL).build().game();
        var low = Match.start(game.rules(), Rng.highest());
        var solver = Solver.of(game);

        assertThat(solver.solve("guess.low").getLeft().code()).isEqualTo("unknown-history");
        assertThat(solver.solveAfter(low.play(B).get())
                        .get()
                        .valueAfter("guess.low", B)
                        .get())
                .isCloseTo(1, CLOSE);
        assertThat(solver.solveAfter(low.play(A).get())
                        .get()
                        .valueAfter("guess.low", B)
                        .get())
                .isLessThan(0.1);
    }

    @Test
    void thePolicyMixesItsMoves() {
        var game = Sketch.plain(PENNIES).build().game();
        var best = Solver.of(game).solve().get().policy();
        var guessesHeads = Bots.versus(game.rules(), best, Policy.of((state, rng) -> A));

        assertThat(Simulation.of(game, guessesHeads).run(2000).get().winRate().doubleValue())
                .isCloseTo(0.5, within(0.04));
    }

    @Test
    void movesMadeAtOnceAreMixed() {
        var solution = Solver.of(MatrixGame.of(new int[] {3, -1}, new int[] {-2, 1}))
                .solve()
                .get();

        assertThat(solution.value()).isCloseTo(1 / 7.0, CLOSE);
        assertThat(solution.strategies().head().moves().values().head()).isCloseTo(3 / 7.0, CLOSE);
    }

    @Test
    void aTeamWithOneViewIsOneSideWhoeverMoves() {
        String table = "x\nx 0 a:y\ny 1 a:=1 b:=0";

        assertThat(solve(Sketch.plain(table).seats(2).cooperative(rules -> true))
                        .get()
                        .winProbability())
                .isOne();
        assertThat(solve(Sketch.plain(table)).get().winProbability()).isZero();
    }

    @Test
    void refusesWhatHasNoOneAnswer() {
        Function<RuleSet.Builder<?, Sketch, String, Move, String>, String> code =
                game -> solve(game).getLeft().code();

        assertThat(code.apply(Sketch.plain(PENNIES).seats(3))).isEqualTo("too-many-sides");
        assertThat(code.apply(Sketch.plain(PENNIES).cooperative(rules -> true))).isEqualTo("secrets-in-a-team");
        assertThat(code.apply(Sketch.plain(PENNIES.replace("b:=1", "b:hide")))).isEqualTo("endless-histories");
        assertThat(code.apply(Sketch.scored(PENNIES.replace("b:=1", "b:=1/5")))).isEqualTo("not-zero-sum");
        assertThat(code.apply(Sketch.scored("x\nx 0 a:=1 b:y\ny 1 a:=3/3 b:=0")))
                .isEqualTo("not-zero-sum");
        assertThat(code.apply(Sketch.scored("x\nx 0 a:=1/2").seats(2).cooperative(rules -> true)))
                .isEqualTo("not-zero-sum");
        assertThat(code.apply(Sketch.scored("x\nx 0 a:=-1 b:y\ny 1 a:=1 b:x"))).isEqualTo("endless-play");
        assertThat(code.apply(Sketch.plain(PENNIES)
                        .moves((rules, state, move, seat) -> Option.some(move))
                        .seats(2)))
                .isEqualTo("no-order-of-play");
    }

    @Test
    void scoresThatClashCanBeLeftOut() {
        var game = Sketch.scored(PENNIES.replace("b:=1", "b:=1/5")).build().game();

        assertThat(Solver.of(game).toWin().solve().get().value()).isCloseTo(0.5, CLOSE);
    }

    @Test
    void aCycleThatNobodyWantsLeavesScoresTheirValue() {
        assertThat(solve(Sketch.scored("x\nx 0 a:=2,y b:=-1\ny 1 a:=-1,x"))
                        .get()
                        .value())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void refusesAViewThatCannotBeCompared() {
        var blind = Sketch.plain(PENNIES)
                .perspective(rules -> (state, seat) -> new AtomicReference<>(Sketch.view(state, seat)));

        assertThat(solve(blind).getLeft().message()).contains("AtomicReference", "equals");
    }

    @Test
    void findsASecretInASetUpTooLargeToList() {
        Seq<Integer> lastDie = List.of(6);

        assertThat(Solver.of(Row.game(faces -> "" + faces)).solve(lastDie).get().winProbability())
                .isOne();
        assertThat(Solver.of(Row.game(faces -> "" + faces.dropRight(1)))
                        .solve(lastDie)
                        .getLeft()
                        .message())
                .startsWith("With secrets, a position takes the whole game to solve.");
    }

    @Test
    void findsASecretThatComesLateInALargeGame() {
        var game = RuleSet.builder("late", new Delta(), Notation.ofEnum(Move.values()))
                .view((rules, at) -> at >= Delta.FOG ? "fog" : "at " + at)
                .build()
                .game();

        assertThat(Solver.of(game)
                        .withMaxStates(1000)
                        .solve(Delta.FOG)
                        .getLeft()
                        .message())
                .startsWith("With secrets");
    }

    /** The way forks twenty times, and then the last fork must be named. */
    private static final class Delta extends Rules<Integer, Move, String> {
        static final int FOG = 1 << 20;

        @Override
        protected Integer setUp(Step<String> step) {
            return 1;
        }

        @Override
        protected Integer resolve(Integer at, Move move, Step<String> step) {
            return at < FOG ? 2 * at + step.die(2) - 1 : (at % 2 == 0) == (move == A) ? 0 : -1;
        }

        @Override
        public Seq<Move> legalActions(Integer at) {
            return at > 0 ? List.of(A, B) : List.empty();
        }

        @Override
        public Status status(Integer at) {
            return at > 0 ? Status.ONGOING : at == 0 ? Status.WON : Status.LOST;
        }
    }

    /** Twelve dice are thrown, and then the last must be called high or low. */
    private static final class Row extends Rules<Seq<Integer>, Move, String> {
        static Game<?, Seq<Integer>, Move, String> game(Function<Seq<Integer>, String> view) {
            return RuleSet.builder("row", new Row(), Notation.ofEnum(Move.values()))
                    .view((rules, faces) -> view.apply(faces))
                    .build()
                    .game();
        }

        @Override
        protected Seq<Integer> setUp(Step<String> step) {
            return List.fill(12, () -> step.die(6));
        }

        @Override
        protected Seq<Integer> resolve(Seq<Integer> faces, Move move, Step<String> step) {
            return List.of((faces.last() > 3) == (move == A) ? 0 : -1);
        }

        @Override
        public Seq<Move> legalActions(Seq<Integer> faces) {
            return faces.head() > 0 ? List.of(A, B) : List.empty();
        }

        @Override
        public Status status(Seq<Integer> faces) {
            return faces.head() > 0 ? Status.ONGOING : faces.head() == 0 ? Status.WON : Status.LOST;
        }
    }
}
