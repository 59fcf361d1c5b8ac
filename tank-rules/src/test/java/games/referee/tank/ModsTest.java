package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Extension;
import games.referee.core.Match;
import games.referee.core.ModException;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ModsTest {
    private static final TankConfig CONFIG = Arena.CALM
            .withEnemyKind(
                    "clever", EnemyKind.builder().brain("think").reloadTicks(2).build())
            .withCellKind("trap", CellKind.of('T', "spring"))
            .withLevels(TankLevel.of("%T..", "....").withEnemies(EnemyStart.of("clever", 3, 1)));

    private static Match<TankState, TankAction, TankEvent> start(
            Extension<TankSituation, TankInput> brain, TankAction... trap) {
        return TankRules.ruleSet()
                .variant("test-mod")
                .define(TankRules.BRAIN, "think", brain)
                .define(TankRules.TILE, "spring", (tank, step) -> List.of(trap))
                .build()
                .game(CONFIG)
                .start(1);
    }

    private static Match<TankState, TankAction, TankEvent> drive(
            Match<TankState, TankAction, TankEvent> from, int ticks) {
        return List.range(0, ticks)
                .foldLeft(
                        from,
                        (match, unused) ->
                                match.play(new TankAction.Tick(Arena.RIGHT)).get());
    }

    @Test
    void aBrainIsHeldToItsSpeedAndTheEdge() {
        var match = drive(start((tank, step) -> tank.canDrive(Direction.RIGHT) ? Arena.RIGHT : Arena.UP), 5);
        assertThat(match.state().field().enemies().head())
                .extracting(EnemyTank::x, EnemyTank::y)
                .containsExactly(360, 147);
        assertThat(match.state().toSnapshot().shells()).isEmpty();
    }

    @Test
    void aCellGoesOffOnceAsATanksCentreEntersIt() {
        var start = start((tank, step) -> TankInput.IDLE, new TankAction.Drop("life", 0, 1));
        assertThat(List.of(9, 10, 25)
                        .map(ticks -> drive(start, ticks)
                                .state()
                                .toSnapshot()
                                .powerUps()
                                .size()))
                .containsExactly(0, 1, 1);
    }

    @Test
    void anEffectThatEndsTheGameStopsTheTick() {
        var start = start((tank, step) -> Arena.LEFT, new TankAction.End(true), new TankAction.End(false));
        var end = drive(start, 10);
        assertThat(end.status()).isEqualTo(Status.WON);
        assertThat(end.state().field().enemies().head().x()).isEqualTo(350 - 9 * 3);
    }

    @Test
    void nonsenseNamesTheModAndItsEffect() {
        for (TankAction nonsense : List.<TankAction>of(new TankAction.Quit(), new TankAction.Spawn("tiger", 0, 1))) {
            assertThatThrownBy(() -> drive(start((tank, step) -> TankInput.IDLE, nonsense), 10))
                    .isInstanceOf(ModException.class)
                    .hasMessageContainingAll("test-mod", "spring");
        }
    }

    @Test
    void aConfigWithoutItsModIsRefusedByName() {
        assertThatThrownBy(() -> TankRules.of(CONFIG)).hasMessageContainingAll("enemyKinds.clever.brain", "think");
    }

    @Test
    void kindsCannotClash() {
        assertThatThrownBy(() -> CONFIG.withCellKind("ice", CellKind.of('J', "x")))
                .hasMessageContaining("cellKinds.ice");
        assertThatThrownBy(() -> CONFIG.withCellKind("tree", CellKind.of('T', "x")))
                .hasMessageContaining("glyph of trap");
        assertThatThrownBy(() -> CellKind.of('F', "x")).hasMessageContaining("glyph");
        assertThatThrownBy(() -> CONFIG.withPowerUpKind("star", CustomPowerUpKind.of("x")))
                .hasMessageContaining("powerUpKinds.star");
        assertThatThrownBy(() -> CONFIG.withLevels(TankLevel.of("%Q..."))).hasMessageContaining("cellKinds");
    }
}
