package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.testkit.Coverage;
import games.referee.testkit.Laws;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;

class TankLawsTest {
    @Test
    void theLawsHoldUnderGeneratedConfigs() {
        Coverage reached = Laws.of(Games.playthroughs()
                        .alsoTrying(
                                Arbitraries.of(new TankAction.Resume(), new TankAction.Tick(Arena.UP, TankInput.FIRE)))
                        .steps(40))
                .games(10)
                .check();
        assertThat(reached.finishedGames()).isPositive();
    }
}
