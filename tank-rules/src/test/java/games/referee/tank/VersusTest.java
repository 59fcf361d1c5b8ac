package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersusTest {
    private static Arena duel(String row) {
        return new Arena(row).config(b -> b.versus(true)).withoutKeeper();
    }

    @ParameterizedTest
    @CsvSource({"1,350,0", "2,150,1"})
    void takingTheOthersLastLifeWins(int owner, int x, int side) {
        Arena arena = duel("%...%")
                .player(3 - owner, b -> b.lives(1))
                .shell(owner, x, 50, owner == 1 ? Direction.RIGHT : Direction.LEFT, 100);
        assertThat(arena.idle(1)).endsWith(new TankEvent.PlayerWon(owner));
        assertThat(arena.status()).isEqualTo(Status.wonBy(side));
    }

    @Test
    void losingTheLastLivesTogetherIsADraw() {
        Arena arena = duel("%...%")
                .player(1, b -> b.lives(1))
                .player(2, b -> b.lives(1))
                .shell(1, 350, 50, Direction.RIGHT, 100)
                .shell(2, 150, 50, Direction.LEFT, 100);
        arena.idle(1);
        assertThat(arena.status()).isEqualTo(Status.DRAWN);
    }

    @Test
    void rivalsShellsDestroyEachOther() {
        Arena arena = duel("%...%").shell(1, 200, 50, Direction.RIGHT, 60).shell(2, 300, 50, Direction.LEFT, 60);
        assertThat(arena.idle(1)).containsExactly(new TankEvent.ShellsCollided(3, 4, 250, 50));
    }

    @Test
    void aBaseIsLostByThePlayerWhoStartsNearerToIt() {
        Arena arena = duel("%.B...%").shell(1, 190, 50, Direction.RIGHT, 16);
        arena.idle(1);
        assertThat(arena.status()).isEqualTo(Status.wonBy(1));
    }

    @Test
    void theScreenIsTheSameWhereverARivalHides() {
        Arena here = duel("%FFF%").playerAt(150, 50, Direction.LEFT);
        Arena there = duel("%FFF%").playerAt(300, 50, Direction.RIGHT);
        assertThat(here.view()).isEqualTo(there.view());
        assertThat(here.view().hiddenPlayers()).containsExactly(1);
    }

    @Test
    void thePresetIsFairAndHasTwoSides() {
        TankConfig config = TankRules.ruleSet().presets().get("versus").get();
        String cells = config.levels().head().grid().mkString();
        assertThat(cells).isEqualTo(new StringBuilder(cells).reverse().toString());
        assertThat(TankRules.ruleSet().game(config).seats().isCooperative()).isFalse();
        assertThatThrownBy(() -> config.toBuilder().players(1).build())
                .hasMessageContaining("must be 2 in a versus game");
    }

    @Test
    void aRivalWithNoSpawnPointStartsFarAway() {
        TankRules rules = TankRules.of(TankConfig.duel().withLevels(TankLevel.of("%....")));
        assertThat(rules.start(Rng.lowest()).state().field().players())
                .extracting(PlayerTank::x)
                .containsExactly(50, 450);
    }
}
