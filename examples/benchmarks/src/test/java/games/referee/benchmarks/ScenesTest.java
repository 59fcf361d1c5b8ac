package games.referee.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.dungeon.DungeonState;
import games.referee.tank.TankRules;
import games.referee.tank.TankView;
import games.referee.zombicide.ZombicideEvent;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** The scenes are what the report says that they are. */
class ScenesTest {
    @Test
    void theCellarsHaveElevenRatsAndNineSnakes() {
        List<Character> glyphs = List.ofAll(DungeonScenes.CELLARS.mkString().toCharArray());
        assertThat(glyphs.count(glyph -> glyph == 'r')).isEqualTo(11);
        assertThat(glyphs.count(glyph -> glyph == 's')).isEqualTo(9);
    }

    @Test
    void theFloorAndTheLargeMapPlayTheSameTurnsAsTheCellarsRoundAndRound() {
        var small = DungeonScenes.cellars(1, 1_200);
        var large = DungeonScenes.cellars(10, 1_200);
        var forFloor = DungeonScenes.cellars(1, 1_200);
        DungeonFloor floor = new DungeonFloor(DungeonScenes.CELLARS);
        for (int i = 0; i < 2 * small.length(); i++) {
            var next = small.step();
            assertThat(large.step().events()).isEqualTo(next.events());
            assertThat(forFloor.step(floor)).isEqualTo(next.state().hp());
            assertThat(floor.dice.asRng()).isEqualTo(next.rng());
        }
    }

    @Test
    void theHallKeepsItsRatsAndItsAge() {
        DungeonState state = DungeonScenes.hall(2_000, 10, 1).step().state();
        assertThat(state.enemiesLeft()).isEqualTo(2_000);
        assertThat(state.turn()).isEqualTo(11);
    }

    @Test
    void theYardKeepsSixEnemiesWithShellsInFlight() {
        var yard = TankScenes.yard(1, 4_000);
        TankRules viewer = TankRules.standard();
        Seq<TankView> views =
                Vector.fill(yard.length(), () -> viewer.view(yard.step().state()));
        assertThat(views).allMatch(view -> view.enemies().size() == 6);
        assertThat(views.count(view -> !view.shells().isEmpty())).isGreaterThan(views.size() / 2);
    }

    @Test
    void zombicideAttacksHaveFourSurvivorsAndTheHistoryAskedFor() {
        var attacks = ZombicideScenes.attacks(1_000, 300);
        for (int i = 0; i < attacks.length(); i++) {
            var next = attacks.step();
            assertThat(next.events()).anyMatch(ZombicideEvent.ZombieHit.class::isInstance);
            assertThat(next.state().survivors()).hasSize(4);
            assertThat(next.state().history().size()).isGreaterThan(1_000);
        }
    }
}
