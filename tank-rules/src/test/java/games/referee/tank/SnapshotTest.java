package games.referee.tank;

import static games.referee.core.grid.Direction.UP;
import static games.referee.tank.Bounds.assertRange;
import static games.referee.tank.Bounds.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.core.grid.Position;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static Arena arena() {
        return new Arena("%....", "..OS.")
                .enemy("strong", 350, 50, UP)
                .ownShell(150, 50, UP, 16)
                .powerUp(PowerUpKind.STAR, 450, 50);
    }

    private static void restore(UnaryOperator<TankSnapshot.Builder> change) {
        arena().set(change).state();
    }

    private static void restorePlayer(UnaryOperator<PlayerTank.Builder> change) {
        arena().player(1, change).state();
    }

    private static void restoreEnemy(UnaryOperator<EnemyTank.Builder> change) {
        restore(b -> b.enemies(arena().now()
                .enemies()
                .update(0, enemy -> change.apply(enemy.toBuilder()).build())));
    }

    private static void restoreShell(UnaryOperator<Shell.Builder> change) {
        restore(b -> b.shells(arena().now()
                .shells()
                .map(shell -> change.apply(shell.toBuilder()).build())));
    }

    private static void restorePowerUp(UnaryOperator<PowerUp.Builder> change) {
        restore(b -> b.powerUps(arena().now()
                .powerUps()
                .map(item -> change.apply(item.toBuilder()).build())));
    }

    @Test
    void aRestoredStateGivesTheSameSnapshotAndEqualityFollowsIt() {
        Arena arena = arena().set(b -> b.tick(9).wornBlocks(Vector.of(new WornBlock(2, 1, 1))));
        assertThat(arena.rules().snapshot(arena.state())).isEqualTo(arena.now());
        assertThat(arena.state())
                .isEqualTo(arena.state())
                .isNotEqualTo(arena().state())
                .isNotEqualTo(arena().set(b -> b.tick(9)).state());
        assertRefused("enemies[1].kind", () -> TankRules.standard().validate(arena.state()));
    }

    @Test
    void countersAreInRange() {
        assertRange("level", 1, 5, n -> restore(b -> b.level(n)));
        assertRange("freezeTicks", 0, 600, n -> restore(b -> b.freezeTicks(n)));
        assertRange("enemiesWaiting", 0, 0, n -> restore(b -> b.enemiesWaiting(n)));
        assertRange("arrivalTicks", 0, 0, n -> restore(b -> b.arrivalTicks(n)));
        assertRange(
                "enemiesWaiting",
                0,
                4,
                n -> arena().config(b -> b.mode(TankMode.SURVIVAL))
                        .set(b -> b.enemiesWaiting(n))
                        .state());
        assertRange(
                "arrivalTicks",
                0,
                120,
                n -> arena().config(b -> b.mode(TankMode.SURVIVAL))
                        .set(b -> b.arrivalTicks(n))
                        .state());
        assertRefused("tick", () -> restore(b -> b.tick(-1)));
        assertRefused("score", () -> restore(b -> b.score(-1)));
        assertRefused("nextId", () -> restore(b -> b.nextId(Integer.MAX_VALUE)));
        assertRefused("enemies[1].id", () -> restore(b -> b.nextId(99)));
    }

    @Test
    void theStatusFitsThePosition() {
        Vector.of(Status.Kind.LOST, Status.Kind.WON, Status.Kind.DRAWN)
                .forEach(status ->
                        assertRefused("status", () -> restore(b -> b.level(5).status(status))));
        assertRefused("status", () -> restore(b -> b.status(Status.Kind.WON).enemies(Vector.empty())));
        assertRefused("status", () -> restorePlayer(b -> b.hp(0).lives(0)));
        assertRefused("status", () -> restore(b -> b.tick(2_000_000_000)));
        assertRefused("enemies", () -> restore(b -> b.enemies(Vector.empty())));
        assertRefused(
                "paused", () -> restore(b -> b.status(Status.Kind.ABANDONED).paused(true)));
    }

    @Test
    void theGridAndItsWearAreSound() {
        WornBlock worn = new WornBlock(2, 1, 1);
        assertRefused("grid", () -> restore(b -> b.grid(Vector.empty())));
        assertRefused("grid", () -> restore(b -> b.grid(Vector.of("%", null))));
        assertRefused("grid[1]", () -> restore(b -> b.grid(Vector.of("%..", "..", "..."))));
        assertRefused("wornBlocks", () -> restore(b -> b.wornBlocks(Vector.of(worn, null))));
        assertRefused("wornBlocks[0]", () -> restore(b -> b.wornBlocks(Vector.of(new WornBlock(-1, 9, 1)))));
        assertRefused("wornBlocks[1]", () -> restore(b -> b.wornBlocks(Vector.of(worn, worn))));
        assertRange("wornBlocks[0].hitsLeft", 1, 1, n -> restore(b -> b.wornBlocks(Vector.of(new WornBlock(2, 1, n)))));
    }

    @Test
    void playersAreSound() {
        assertRefused("players", () -> restore(b -> b.players(Vector.empty())));
        assertRange("players[0].id", 1, 1, n -> restorePlayer(b -> b.id(n)));
        assertRange("players[0].hp", 0, 1, n -> restorePlayer(b -> b.hp(n)));
        assertRange("players[0].lives", 1, 9, n -> restorePlayer(b -> b.lives(n)));
        assertRange("players[0].reloadTicks", 0, 24, n -> restorePlayer(b -> b.reloadTicks(n)));
        assertRange("players[0].shieldTicks", 0, 600, n -> restorePlayer(b -> b.shieldTicks(n)));
        assertRange(
                "players[0].shieldTicks", 0, 0, n -> restorePlayer(b -> b.hp(0).shieldTicks(n)));
        assertRange("players[0].respawnTicks", 0, 0, n -> restorePlayer(b -> b.respawnTicks(n)));
        assertRange(
                "players[0].respawnTicks",
                0,
                60,
                n -> restorePlayer(b -> b.hp(0).respawnTicks(n)));
        assertRange("players[0].x", 40, 460, n -> restorePlayer(b -> b.x(n)));
        assertRange("players[0].y", 40, 360, n -> restorePlayer(b -> b.hp(0).y(n)));
        assertRefused("players[0].star", () -> restorePlayer(b -> b.hp(0).star(true)));
        assertRefused("players[0].spawn", () -> restorePlayer(b -> b.spawn(new Position(2, 1))));
        assertRefused(
                "players[1].id", () -> new Arena("%%").player(2, b -> b.id(1)).state());
    }

    @Test
    void aTankOverlapsNoSolidByAnyCorner() {
        for (int x : new int[] {61, 239}) {
            for (int y : new int[] {61, 239}) {
                assertRefused(
                        "players[0]",
                        () -> new Arena("%..", ".S.", "...").playerAt(x, y, UP).state());
            }
        }
    }

    @Test
    void enemiesAreSound() {
        assertRefused("enemies[0].kind", () -> restoreEnemy(b -> b.kind("tiger")));
        assertRefused("enemies[0].id", () -> restoreEnemy(b -> b.id(2)));
        assertRefused("enemies[0]", () -> restoreEnemy(b -> b.x(129)));
        assertRefused("enemies[0].x", () -> restoreEnemy(b -> b.x(Integer.MIN_VALUE)));
        assertRange("enemies[0].hp", 1, 2, n -> restoreEnemy(b -> b.hp(n)));
        assertRange("enemies[0].reloadTicks", 0, 75, n -> restoreEnemy(b -> b.reloadTicks(n)));
        assertRefused(
                "enemies[1].id",
                () -> restore(b -> b.enemies(arena().now().enemies().reverse())));
        assertRefused(
                "enemies", () -> restore(b -> b.enemies(arena().now().enemies().append(null))));
        assertRefused(
                "enemies",
                () -> arena().config(b -> b.mode(TankMode.SURVIVAL)
                                .waves(WaveConfig.builder().maxAtOnce(1).build()))
                        .state());
    }

    @Test
    void shellsAndPowerUpsAreSound() {
        assertRefused("shells[0].id", () -> restoreShell(b -> b.id(3)));
        assertRefused("shells[0]", () -> restoreShell(b -> b.x(196).y(96)));
        assertRange("shells[0].owner", 1, 1, n -> restoreShell(b -> b.owner(n)));
        assertRange("shells[0].owner", 3, 99, n -> restoreShell(b -> b.owner(n)));
        assertRange("shells[0].speed", 1, 20_000, n -> restoreShell(b -> b.speed(n)));
        assertRange("shells[0].x", 5, 495, n -> restoreShell(b -> b.x(n)));
        assertRefused(
                "shells",
                () -> arena().ownShell(150, 50, UP, 1)
                        .config(b -> b.maxShells(1))
                        .state());
        assertRefused("powerUps[0].id", () -> restorePowerUp(b -> b.id(4)));
        assertRange("powerUps[0].ticksLeft", 1, 600, n -> restorePowerUp(b -> b.ticksLeft(n)));
        assertRange("powerUps[0].x", 0, 500, n -> restorePowerUp(b -> b.x(n)));
        assertRefused(
                "powerUps",
                () -> restore(b ->
                        b.powerUps(Vector.fill(2_001, arena().now().powerUps().head()))));
    }
}
