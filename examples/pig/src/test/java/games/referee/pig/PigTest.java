package games.referee.pig;

import games.referee.core.Status;
import games.referee.testkit.Laws;
import games.referee.testkit.Purity;
import games.referee.testkit.Scenario;
import org.junit.jupiter.api.Test;

class PigTest {
    private final PigRules rules = new PigRules(new PigConfig(100));

    @Test
    void keepsTheLaws() {
        Laws.of(new PigProvider().ruleSet()).check();
        Purity.check("games.referee.pig");
    }

    @Test
    void aOneLosesTheTotalAndTheTurn() {
        Scenario.given(rules, new PigState(30, 40, 0, 12))
                .withFaces(1)
                .when(PigAction.ROLL)
                .thenEvents(new PigEvent.Busted(0, 12))
                .thenState(new PigState(30, 40, 1, 0));
    }

    @Test
    void holdingBanksTheTotalAndPasses() {
        Scenario.given(rules, new PigState(30, 40, 1, 12))
                .when(PigAction.HOLD)
                .thenEvents(new PigEvent.Banked(1, 12, 52))
                .thenState(new PigState(30, 52, 0, 0));
    }

    @Test
    void reachingTheGoalWinsWithoutHolding() {
        var nearly = Scenario.given(rules, new PigState(30, 90, 1, 6));

        nearly.withFaces(3).when(PigAction.ROLL).thenStatus(Status.turnOf(1));
        nearly.withFaces(4)
                .when(PigAction.ROLL)
                .thenStatus(Status.wonBy(1))
                .and()
                .when(PigAction.ROLL)
                .thenRejected("game-over");
    }
}
