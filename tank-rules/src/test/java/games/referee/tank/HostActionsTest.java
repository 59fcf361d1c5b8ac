package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostActionsTest {
    private final Arena arena = new Arena("%.OS.", ".....");

    @Test
    void aSpawnADropAndAChangedCellTakeNoTurn() {
        assertThat(arena.play("spawn heavy 4,1"))
                .containsExactly(new TankEvent.EnemySpawned(100, "heavy", 450, 150, Direction.DOWN, 4));
        assertThat(arena.play("drop star 1,1"))
                .containsExactly(new TankEvent.PowerUpDropped(101, PowerUpKind.STAR, 150, 150));
        assertThat(arena.play("set-cell 3,0 floor")).containsExactly(new TankEvent.CellChanged(3, 0, "empty"));
        assertThat(arena.now().grid().head()).isEqualTo("%.O..");
        assertThat(arena.now().tick()).isZero();
    }

    @Test
    void damageStopsAtTheLastHitPointAndCostsOneLife() {
        assertThat(arena.play("damage 0,0 2147483647"))
                .containsExactly(new TankEvent.PlayerHit(1, 0, 50, 50, 0), new TankEvent.PlayerDestroyed(1, 50, 50, 2));
    }

    @Test
    void aShieldAbsorbsDamage() {
        assertThat(arena.player(1, b -> b.shieldTicks(1)).play("damage 0,0 5"))
                .containsExactly(new TankEvent.ShellAbsorbed(0, 1, 50, 50));
    }

    @Test
    void destroyingTheLastEnemyEndsTheLevel() {
        assertThat(arena.play("damage 0,3 1000"))
                .contains(new TankEvent.EnemyDestroyed(99, "turret", 0, 50, 350, 100), new TankEvent.LevelCleared(1));
        assertThat(arena.now().level()).isEqualTo(2);
    }

    @Test
    void aBlockThatIsSetAgainIsFresh() {
        arena.set(b -> b.wornBlocks(Vector.of(new WornBlock(2, 0, 1)))).play("set-cell 2,0 destructible");
        assertThat(arena.now().wornBlocks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"end won,WON", "end lost,LOST"})
    void theHostEndsAGameThatStillHasLivesAndEnemies(String command, Status.Kind ending) {
        arena.play(command);
        assertThat(arena.status().kind()).isEqualTo(ending);
        assertThat(arena.rules().check(arena.state(), new TankAction.End(true)))
                .containsExactly(new TankRejection.GameOver());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spawn tiger 1,0        | unknown-kind
            drop cake 1,0          | unknown-kind
            set-cell 1,0 spawn     | unknown-kind
            spawn heavy 5,0        | off-field
            damage -1,0 1          | off-field
            set-cell 0,4 ice       | off-field
            spawn heavy 2,0        | cell-blocked
            drop star 3,0          | cell-blocked
            spawn heavy 1,1        | cell-taken
            set-cell 2,1 water     | cell-taken
            set-cell 0,0 water     | cell-taken
            set-cell 4,1 base      | cell-taken
            damage 4,0 1           | no-tank
            damage 1,1 0           | bad-amount
            """)
    void whatWouldBreakTheFieldIsRefused(String command, String code) {
        arena.playerAt(170, 150, Direction.UP).ownShell(450, 150, Direction.UP, 1);
        TankAction action = TankNotation.INSTANCE.parse(command).get();
        assertThat(TankNotation.INSTANCE.format(action)).isEqualTo(command);
        assertThat(arena.rules().check(arena.state(), action).map(Rejection::code))
                .containsExactly(code);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spawn heavy",
                "spawn heavy 1",
                "damage 1,1",
                "damage 1,1 x",
                "drop star 1,2,3",
                "end",
                "end drawn"
            })
    void aSlipShowsTheUsage(String command) {
        assertThat(TankNotation.INSTANCE.parse(command).getLeft().message()).startsWith("Write it as: ");
    }

    @Test
    void wavesKeepOutOfWhatTheHostHasWalledOff() {
        TankRules rules = TankRules.of(TankConfig.survival().toBuilder()
                .waves(WaveConfig.builder()
                        .first(1)
                        .growth(0)
                        .minDistance(1)
                        .breakTicks(1)
                        .build())
                .build()
                .withLevels(TankLevel.of("....%.")));
        Match<TankState, TankAction, TankEvent> match =
                Match.resume(rules, rules.start(Rng.lowest()).state(), Rng.lowest());
        for (String command : List.of("set-cell 3,0 water", "damage 0,0 9", "tick")) {
            match = match.play(TankNotation.INSTANCE.parse(command).get()).get();
        }
        assertThat(match.state().field().enemies()).extracting(EnemyTank::x).containsExactly(550);
    }
}
