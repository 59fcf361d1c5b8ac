package games.referee.lab;

import static games.referee.lab.MapGame.DRAW;
import static games.referee.lab.MapGame.FIRST_WINS;
import static games.referee.lab.MapGame.LOSS;
import static games.referee.lab.MapGame.SECOND_WINS;
import static games.referee.lab.MapGame.place;
import static games.referee.lab.MapGame.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.InvalidValueException;
import games.referee.lab.MapGame.Place;
import games.referee.lab.Unsolved.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static Solution<Integer, Integer> solve(Place... places) {
        return Solver.of(MapGame.of(places)).solve(0).get();
    }

    private static MapGame corridor(int length) {
        return new MapGame(at -> place(0, to(Math.max(0, at - 1)), to(at + 1 == length ? FIRST_WINS : at + 1)));
    }

    @Test
    void endlessPlayIsNotAWin() {
        assertThat(solve(place(0, to(1)), place(0, to(0))).winProbability()).isZero();
    }

    @Test
    void takesARiskRatherThanCircleForEver() {
        var solution = solve(place(0, to(0), to(1), to(FIRST_WINS, SECOND_WINS)), place(0, to(0)));

        assertThat(solution.winProbability()).isEqualTo(0.5);
        assertThat(solution.winProbabilityAfter(0, 1).get()).isEqualTo(0.5);
        assertThat(solution.bestAction().get()).isEqualTo(2);
    }

    @Test
    void takesTheShorterOfTwoSureWins() {
        assertThat(solve(place(0, to(1), to(FIRST_WINS)), place(0, to(FIRST_WINS)))
                        .bestAction())
                .containsExactly(1);
    }

    @Test
    void takesALongSureWinOverAShortGamble() {
        assertThat(solve(place(0, to(FIRST_WINS, LOSS), to(1)), place(0, to(FIRST_WINS)))
                        .bestAction())
                .containsExactly(1);
    }

    @Test
    void eitherSidePrefersAWinToADrawAndADrawToALoss() {
        assertThat(solve(place(1, to(FIRST_WINS), to(DRAW), to(SECOND_WINS))).bestAction())
                .containsExactly(2);
        assertThat(solve(place(0, to(SECOND_WINS), to(DRAW))).bestAction()).containsExactly(1);
        assertThat(solve(place(0, to(FIRST_WINS, SECOND_WINS), to(FIRST_WINS, DRAW)))
                        .bestAction())
                .containsExactly(1);
    }

    @Test
    void aSideThatCannotWinStallsOnlyToDenyTheOther() {
        assertThat(solve(place(1, to(FIRST_WINS), to(0))).bestAction()).containsExactly(1);
        assertThat(solve(place(0, to(0), to(LOSS))).bestAction()).containsExactly(1);
    }

    @Test
    void solvesACycleTooDeepForRecursion() {
        var solution = Solver.of(corridor(50_000)).solve(0).get();

        assertThat(solution.states()).isEqualTo(50_000);
        assertThat(solution.winProbability()).isOne();
        assertThat(solution.bestAction(25_000)).containsExactly(1);
    }

    @Test
    void meetsItsToleranceOnASlowRandomWalk() {
        MapGame ruin = new MapGame(at -> place(0, to(at == 0 ? LOSS : at - 1, at == 98 ? FIRST_WINS : at + 1)));
        assertThat(Solver.of(ruin).solve(0).get().winProbability(29, 0)).isCloseTo(0.3, within(Solver.TOLERANCE));
    }

    @Test
    void isNotMisledByACycleThatSeemsToRiseToASureWin() {
        // The second side's first move loses in the end, but for the first few sweeps it looks the better.
        MapGame game = MapGame.of(
                place(0, to(1), to(2)),
                place(1, to(0, 0, 0, 0, 0, 0, 0, 0, 0, FIRST_WINS), to(FIRST_WINS, LOSS)),
                place(0, to(0)));
        assertThat(Solver.of(game).solve(0).get().winProbability()).isCloseTo(0.5, within(Solver.TOLERANCE));
    }

    @Test
    void saysSoWhenACycleDoesNotSettle() {
        var slow = new MapGame(run -> place(0, to(0, 0, 0, 0, 0, 0, 0, 0, 0, run == 9 ? FIRST_WINS : run + 1)));
        assertThat(Solver.of(slow).solve(0).getLeft().reason()).isEqualTo(Reason.NOT_CONVERGED);
    }

    @Test
    void stopsOneStatePastItsLimit() {
        assertThat(Solver.of(corridor(1000)).withMaxStates(1000).solve(0).isRight())
                .isTrue();
        assertThat(Solver.of(corridor(1001)).withMaxStates(1000).solve(0).getLeft())
                .hasToString("too-many-states: The game has more than 1,000 states.");
    }

    @Test
    void stopsAtAnActionWithTooManyBranches() {
        assertThat(Solver.of(new DiceCup(30)).solve(0).getLeft().reason()).isEqualTo(Reason.TOO_MANY_BRANCHES);
    }

    @Test
    void refusesAThirdSide() {
        assertThat(Solver.of(MapGame.of(place(0, to(1)), place(2, to(DRAW))))
                        .solve(0)
                        .getLeft()
                        .reason())
                .isEqualTo(Reason.TOO_MANY_SIDES);
    }

    @Test
    void aFinishedGameHasAChanceAndNoAction() {
        var solution = Solver.of(corridor(3)).solve(FIRST_WINS).get();

        assertThat(solution.winProbability()).isOne();
        assertThat(solution.states()).isZero();
        assertThat(solution.bestAction()).isEmpty();
    }

    @Test
    void refusesToGuessAtAStateThatItNeverReached() {
        var solution = solve(place(0, to(FIRST_WINS)), place(0, to(FIRST_WINS)));

        assertThat(solution.covers(1)).isFalse();
        assertThatThrownBy(() -> solution.bestAction(1)).isInstanceOf(InvalidValueException.class);
    }

    @Test
    void aListenerCanCancelALongListing() {
        Solver.Listener impatient = new Solver.Listener() {
            @Override
            public void exploring(int explored, int found) {
                throw new CancellationException("at " + explored);
            }
        };

        assertThatThrownBy(
                        () -> Solver.of(corridor(5000)).withListener(impatient).solve(0))
                .hasMessage("at 2047");
    }

    @Test
    void aSideThatCannotWinTakesTheShortestWayToTheEnd() {
        var solution = solve(place(0, to(1), to(2)), place(0, to(3)), place(0, to(LOSS), to(1)), place(0, to(LOSS)));

        assertThat(solution.bestAction()).containsExactly(1);
    }

    @Test
    void reportsProgressToTheEnd() {
        List<String> told = new ArrayList<>();
        Solver.of(corridor(3))
                .withListener(new Solver.Listener() {
                    @Override
                    public void exploring(int explored, int found) {
                        told.add(explored + "/" + found);
                    }

                    @Override
                    public void valuing(double done) {
                        told.add(String.valueOf(done));
                    }
                })
                .solve(0);
        assertThat(told).containsExactly("3/3", "0.0", "1.0");
    }
}
