package games.referee.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Fraction;
import games.referee.lab.Solver;
import games.referee.tabletop.Kuhn.Card;
import games.referee.tabletop.Kuhn.Move;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class KnownAnswersTest {
    @Test
    void kuhnCostsTheFirstSeatAnEighteenth() {
        var solution = Solver.of(new Kuhn().ruleSet().game()).solve().get();
        var queenFacingABet = new Kuhn.State(List.of(Card.JACK, Card.QUEEN), List.of(Move.BET));

        assertThat(solution.value()).isCloseTo(-1 / 18.0, within(1e-5));
        assertThat(solution.exploitability()).isBetween(0.0, 0.001);
        assertThat(solution.strategy(queenFacingABet, 1).get(Move.CALL).get()).isCloseTo(1 / 3.0, within(1e-3));
        assertThat(solution.strategies()).hasSize(12);
    }

    @Test
    void rulesThatDescribeThemselvesKeepTheirSecrets() {
        assertThat(Solver.of(new Kuhn()).solve().get().value()).isCloseTo(-1 / 18.0, within(1e-5));
    }

    @Test
    void leducHasItsPublishedValue() {
        var solution = Solver.of(new Leduc().ruleSet().game()).solve().get();

        assertThat(solution.value()).isCloseTo(-0.085606, within(5e-6));
        assertThat(solution.exploitability()).isBetween(0.0, 0.001);
        assertThat(solution.strategies()).hasSize(288);
    }

    @Test
    void goofspielIsFairAndNeedsMixedBids() {
        var solution = Solver.of(new Goofspiel().ruleSet().game()).solve().get();

        assertThat(solution.value()).isCloseTo(0, within(1e-4));
        assertThat(solution.exploitability()).isBetween(0.0, 0.001);
        assertThat(solution.strategies())
                .anyMatch(choice -> choice.moves().values().max().get() < 0.6);
    }

    @Test
    void shutTheBoxHasItsMeanAndItsChance() {
        var box = new ShutTheBox().ruleSet();

        assertThat(Solver.of(box.game()).solve().get().value()).isCloseTo(-11.009208593, within(1e-9));
        assertThat(Solver.of(box.game(new ShutTheBox.Config(9, true)))
                        .solve()
                        .get()
                        .exactValue())
                .containsExactly(Fraction.of(956177159, 9795520512L));
    }

    @Test
    void theAttackerIsFavouredInADiceBattle() {
        var battle = new DiceBattle().ruleSet();
        var large =
                Solver.of(battle.game(new DiceBattle.Config(100, 100))).solve().get();

        assertThat(Solver.of(battle.game()).solve().get().winProbability()).isCloseTo(0.567592872, within(1e-9));
        assertThat(large.winProbability()).isCloseTo(0.824362866, within(1e-9));
        assertThat(large.exactValue()).as("too long to be worth working out").isEmpty();
    }
}
