package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.grid.Position;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
    private static TankView start(int players, Rng rng, String text) {
        TankRules rules = TankRules.of(TankConfig.builder()
                .players(players)
                .levels(Vector.of(TankLevels.parse(text.replace('|', '\n')).get()))
                .build());
        return rules.view(rules.start(rng).state());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "enemy: heavy 1,0|%..% ~ 3 ~ 0",
                "enemy: heavy 0,0|...|.%.|... ~ 1 ~ 0",
                "enemy: heavy 1,0|...|.%.|... ~ 0 ~ 1",
                "enemy: heavy 4,0|%OO..|X.XXX ~ 1 ~ 1",
                "enemy: heavy 6,0|.X%OO.. ~ 5 ~ 0",
                "enemy: heavy 1,0|%.X. ~ 3 ~ 0"
            })
    void playerTwoStartsOnTheSecondMarkOrTheNearestEmptyCell(String text, int column, int row) {
        assertThat(start(2, Rng.faces(), text).players().last().spawn()).isEqualTo(new Position(column, row));
    }

    @Test
    void aBareGridGetsRandomEnemiesOnlyWhereThePlayerCanReach() {
        // The count, then a cell and a kind for each.
        TankView view = start(1, Rng.faces(1, 3, 4, 1, 1, 1, 2), "%.O..X.|XXXXX.X");
        assertThat(view.enemies().map(enemy -> enemy.kind() + " " + enemy.x()))
                .containsExactly("strong 450", "heavy 150", "rapid 350");
    }

    @Test
    void aBareGridGetsThreeToSixOrAsManyAsFit() {
        assertThat(start(1, Rng.lowest(), "%........").enemies()).hasSize(3);
        assertThat(start(1, Rng.highest(), "%........").enemies()).hasSize(6);
        assertThat(start(2, Rng.highest(), "%.....").enemies().map(EnemyTank::x))
                .containsExactly(550, 450, 350, 250);
    }
}
