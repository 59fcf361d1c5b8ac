package games.referee.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.dungeon.DungeonState;
import games.referee.tank.TankRules;
import games.referee.tank.TankView;
import games.referee.zombicide.ZombicideEvent;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scenes are what the report says that they are. */
class ScenesTest {
    @Test
    void theCellarsHaveElevenRatsAndNineSnakes() {
        List<Character> glyphs = List.ofAll(DungeonScenes.CELLARS.mkString().toCharArray());
        assertThat(glyphs.count(glyph -> glyph == 'r')).isEqualTo(11);
        assertThat(glyphs.count(glyph -> glyph == 's')).isEqualTo(9);
    }

    @Test
    void theFloorThePlayoutAndTheLargeMapPlayTheSameTurnsAsTheCellarsRoundAndRound() {
        var small = DungeonScenes.cellars(1, 1_200);
        var large = DungeonScenes.cellars(10, 1_200);
        var forFloor = DungeonScenes.cellars(1, 1_200);
        var forPlayout = DungeonScenes.cellars(1, 1_200);
        DungeonFloor floor = new DungeonFloor(DungeonScenes.CELLARS);
        for (int i = 0; i < 2 * small.length(); i++) {
            var next = small.step();
            assertThat(large.step().events()).isEqualTo(next.events());
            assertThat(forPlayout.playoutStep()).isEqualTo(next.state());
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

    @ParameterizedTest
    @ValueSource(strings = {"GALAXY", "DUNGEON", "ZOMBICIDE", "TANK"})
    void aVariantPlaysTheUnmoddedGames(String game) {
        var plain = Scene.valueOf(game + "_GAMES").record(100);
        var variant = Scene.valueOf(game + "_VARIANT").record(100);
        for (int i = 0; i < plain.length(); i++) {
            assertThat(variant.step().events()).isEqualTo(plain.step().events());
        }
    }

    @Test
    void changedCellsLeaveTheCourseOfTheGameAloneOnTheLargeMap() {
        var changing = new CellBenchmark();
        changing.scale = 10;
        changing.divisor = 10;
        changing.record();
        var yard = TankScenes.yard(1, 400);
        var cellars = DungeonScenes.cellars(1, 400);
        for (int i = 0; i < yard.length(); i++) {
            var changed = changing.dungeon();
            var unchanged = cellars.step();
            assertThat(changed.events()).isEqualTo(unchanged.events());
            var next = changing.tank();
            assertThat(next.events()).isEqualTo(yard.step().events());
            if (i == 50) {
                assertThat(TankRules.standard()
                                .view(next.state())
                                .grid()
                                .mkString()
                                .replaceAll("[^F]", ""))
                        .hasSize(51);
            }
        }
    }

    @Test
    void eachRollbackPlaysEightWrongFramesAgain() {
        for (var correction : RollbackBenchmark.record(12)) {
            var before = correction.session();
            var after = correction.make();
            assertThat(before.frame() - before.confirmedFrame()).isEqualTo(8);
            assertThat(after.confirmedFrame()).isEqualTo(before.frame());
            assertThat(after.confirmedState()).isNotEqualTo(before.state());
            assertThat(after.desync()).isEmpty();
        }
    }

    @Test
    void theExactAnswersAreTheKnownOnes() {
        var exact = new ExactBenchmark();
        exact.divisor = 1;
        exact.setUp();
        assertThat(exact.mergedOdds()
                        .filter(outcome -> outcome.state().enemiesLeft() == 0)
                        .map(Outcome::probability)
                        .reduce(Fraction::plus))
                .isEqualTo(Fraction.of(6_947, 46_656));
        assertThat(exact.diceBattle()).isCloseTo(0.824362866, within(1e-9));
    }
}
