package games.referee.tank;

import static games.referee.core.grid.Direction.RIGHT;
import static games.referee.core.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.tank.TankEvent.EnemyDestroyed;
import games.referee.tank.TankEvent.EnemyHit;
import games.referee.tank.TankEvent.PowerUpCollected;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PowerUpsTest {
    private static Arena onTopOf(PowerUpKind kind) {
        return new Arena("%......").powerUp(kind, 50, 50);
    }

    private static Arena alwaysDropping(Arena arena) {
        return arena.config(b -> b.powerUps(PowerUpConfig.builder().dropOneIn(1).build()));
    }

    @Test
    void aPowerUpLiesWhereTheEnemyFellFor600Ticks() {
        Arena arena = alwaysDropping(new Arena("%.."))
                .set(b -> b.tick(7))
                .target(250, 40)
                .ownShell(250, 50, UP, 1);
        assertThat(arena.idle(1)).endsWith(new TankEvent.PowerUpDropped(100, PowerUpKind.SHIELD, 250, 40));
        assertThat(arena.now().powerUps().head().ticksLeft()).isEqualTo(600);
        assertThat(arena.idle(599)).isEmpty();
        assertThat(arena.idle(1)).containsExactly(new TankEvent.PowerUpExpired(100, PowerUpKind.SHIELD, 250, 40));
        assertThat(arena.now().powerUps()).isEmpty();
    }

    @Test
    void itIsPickedUpOnOverlapFor500Points() {
        Arena arena = new Arena("%..").powerUp(PowerUpKind.STAR, 125, 50);
        assertThat(arena.tick(Arena.RIGHT)).isEmpty();
        assertThat(arena.tick(Arena.RIGHT))
                .containsExactly(new PowerUpCollected(3, PowerUpKind.STAR, 1, 125, 50, 500, 3));
        assertThat(arena.now().score()).isEqualTo(500);
        assertThat(arena.now().powerUps()).isEmpty();
        assertThat(arena.player().star()).isTrue();
    }

    @Test
    void onlyOneLivingPlayerGetsIt() {
        assertThat(new Arena("%%").powerUp(PowerUpKind.LIFE, 100, 50).idle(1))
                .containsExactly(new PowerUpCollected(3, PowerUpKind.LIFE, 1, 100, 50, 500, 4));
        assertThat(new Arena("%%")
                        .player(1, b -> b.hp(0).respawnTicks(9))
                        .powerUp(PowerUpKind.LIFE, 100, 50)
                        .idle(1))
                .containsExactly(new PowerUpCollected(3, PowerUpKind.LIFE, 2, 100, 50, 500, 4));
    }

    @ParameterizedTest
    @CsvSource({"3, 8, 9", "3, 9, 9", "20, 15, 15"})
    void aLifeAddsOneUpToNine(int startingLives, int before, int after) {
        Arena arena = onTopOf(PowerUpKind.LIFE)
                .config(b ->
                        b.player(PlayerConfig.builder().lives(startingLives).build()))
                .player(1, b -> b.lives(before));
        arena.idle(1);
        assertThat(arena.player().lives()).isEqualTo(after);
    }

    @Test
    void aSecondShieldOrFreezeRestartsTheTimer() {
        Arena arena = onTopOf(PowerUpKind.SHIELD)
                .powerUp(PowerUpKind.FREEZE, 50, 50)
                .set(b -> b.freezeTicks(300))
                .player(1, b -> b.shieldTicks(300));
        arena.idle(1);
        assertThat(arena.player().shieldTicks()).isEqualTo(600);
        assertThat(arena.now().freezeTicks()).isEqualTo(600);
    }

    @Test
    void frozenEnemiesStandStillAndHoldFireFor600Ticks() {
        Arena arena = onTopOf(PowerUpKind.FREEZE).enemy("standard", 250, 50, RIGHT);
        arena.idle(1);
        assertThat(arena.idle(599)).isEmpty();
        assertThat(arena.idle(1)).containsExactly(new TankEvent.FreezeEnded());
        assertThat(arena.enemy().x()).isEqualTo(253);
        assertThat(arena.idle(1)).containsExactly(new TankEvent.ShellFired(100, 4, 256, 50, RIGHT));
    }

    @Test
    void aBombHitsEveryEnemyOnceAndItsKillsScore() {
        Arena arena = onTopOf(PowerUpKind.BOMB)
                .target(250, 50)
                .enemy("heavy", 350, 50, RIGHT)
                .target(550, 50)
                .ownShell(550, 50, UP, 1)
                .withoutKeeper();
        assertThat(arena.idle(1).drop(2))
                .containsExactly(
                        new PowerUpCollected(3, PowerUpKind.BOMB, 1, 50, 50, 500, 3),
                        new EnemyHit(4, "target", 3, 250, 50, 0),
                        new EnemyDestroyed(4, "target", 1, 250, 50, 100),
                        new EnemyHit(5, "heavy", 3, 352, 50, 3));
        assertThat(arena.now().score()).isEqualTo(700);
    }

    @ParameterizedTest
    @ValueSource(ints = {1_999, 2_000})
    void theFieldHoldsAtMost2000(int lying) {
        Seq<PowerUp> items = Vector.range(0, lying)
                .map(i -> PowerUp.builder()
                        .id(100 + i)
                        .kind(PowerUpKind.STAR)
                        .x(250)
                        .y(50)
                        .ticksLeft(9)
                        .build());
        Arena arena = alwaysDropping(new Arena("%.."))
                .set(b -> b.powerUps(items).nextId(5_000))
                .target(250, 50)
                .ownShell(250, 50, UP, 1);
        arena.idle(1);
        assertThat(arena.now().powerUps().size()).isEqualTo(2_000);
    }

    @Test
    void theScoreStopsAtTheLargestIntAndStaysTheSumOfItsEvents() {
        Arena arena = onTopOf(PowerUpKind.STAR).set(b -> b.score(Integer.MAX_VALUE - 7));
        assertThat(arena.idle(1)).containsExactly(new PowerUpCollected(3, PowerUpKind.STAR, 1, 50, 50, 7, 3));
        assertThat(arena.now().score()).isEqualTo(Integer.MAX_VALUE);
    }
}
