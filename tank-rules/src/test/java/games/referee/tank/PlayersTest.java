package games.referee.tank;

import static games.referee.core.grid.Direction.LEFT;
import static games.referee.core.grid.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.core.grid.Position;
import games.referee.tank.TankEvent.PlayerDestroyed;
import games.referee.tank.TankEvent.PlayerHit;
import games.referee.tank.TankEvent.PlayerSpawned;
import games.referee.tank.TankEvent.ShellAbsorbed;
import games.referee.tank.TankEvent.ShellFired;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersTest {
    private static Arena aboutToBeHit() {
        return new Arena("%...").playerAt(250, 50, RIGHT).hostileShell(300, 50, LEFT, 12);
    }

    @ParameterizedTest
    @CsvSource({"24, false, 24", "24, true, 12", "25, true, 13", "1, true, 1"})
    void aPlayerFiresOnceAReloadAndAStarHalvesIt(int reload, boolean star, int between) {
        Arena arena = new Arena("%")
                .config(b -> b.player(PlayerConfig.builder().reloadTicks(reload).build()))
                .player(1, b -> b.star(star));
        assertThat(arena.tick(between, TankInput.FIRE).count(ShellFired.class::isInstance))
                .isEqualTo(1);
        assertThat(arena.tick(TankInput.FIRE).count(ShellFired.class::isInstance))
                .isEqualTo(1);
    }

    @Test
    void aDestroyedPlayerLosesALifeAndTheStarAndReturnsAfter60Ticks() {
        Arena arena = aboutToBeHit().player(1, b -> b.star(true).reloadTicks(24));
        assertThat(arena.idle(1)).containsExactly(new PlayerHit(1, 3, 295, 50, 0), new PlayerDestroyed(1, 250, 50, 2));
        assertThat(arena.player().isAlive()).isFalse();
        assertThat(arena.tick(59, Arena.RIGHT.firing())).isEmpty();
        assertThat(arena.idle(1)).containsExactly(new PlayerSpawned(1, 50, 50, 2));
        assertThat(arena.player())
                .isEqualTo(PlayerTank.builder()
                        .x(50)
                        .y(50)
                        .lives(2)
                        .shieldTicks(150)
                        .spawn(new Position(0, 0))
                        .build());
    }

    @Test
    void aWreckBlocksNothing() {
        Arena arena = aboutToBeHit().hostileShell(390, 50, LEFT, 12).enemy("rapid", 340, 50, LEFT);
        arena.idle(20);
        assertThat(arena.player().lives()).isEqualTo(2);
        assertThat(arena.enemy().x()).isLessThan(250);
    }

    @ParameterizedTest
    @CsvSource({"129, false", "130, true"})
    void aRespawnWaitsUntilThePointIsFree(int enemyX, boolean returns) {
        Arena arena = aboutToBeHit().target(enemyX, 50);
        arena.idle(100);
        assertThat(arena.player().isAlive()).isEqualTo(returns);
        arena.set(b -> b.enemies(arena.now().enemies().tail())).idle(1);
        assertThat(arena.player().isAlive()).isTrue();
    }

    @Test
    void twoPlayersNeverReturnOntoEachOther() {
        Arena arena =
                new Arena("%%").player(1, b -> b.hp(0)).player(2, b -> b.hp(0).spawn(new Position(0, 0)));
        assertThat(arena.idle(5)).containsExactly(new PlayerSpawned(1, 50, 50, 3));
    }

    @Test
    void aShieldCoversTheTickOfTheSpawn() {
        Arena arena = new Arena("%.").player(1, b -> b.hp(0)).hostileShell(60, 50, LEFT, 12);
        assertThat(arena.idle(1)).containsExactly(new PlayerSpawned(1, 50, 50, 3), new ShellAbsorbed(3, 1, 60, 50));
        Arena bare = new Arena("%.")
                .config(b -> b.player(PlayerConfig.builder().shieldTicks(0).build()))
                .player(1, b -> b.hp(0));
        assertThat(bare.hostileShell(60, 50, LEFT, 12).idle(1)).contains(new PlayerDestroyed(1, 50, 50, 2));
    }

    @Test
    void aShieldCoversItsLastTickAndNoMore() {
        Arena arena = aboutToBeHit().player(1, b -> b.shieldTicks(1)).hostileShell(312, 50, LEFT, 12);
        assertThat(arena.idle(1)).containsExactly(new TankEvent.ShieldEnded(1), new ShellAbsorbed(3, 1, 295, 50));
        assertThat(arena.idle(1)).contains(new PlayerDestroyed(1, 250, 50, 2));
    }

    @Test
    void aTougherPlayerTakesMoreHits() {
        Arena arena = aboutToBeHit()
                .config(b -> b.player(PlayerConfig.builder().hp(2).build()))
                .player(1, b -> b.hp(2));
        assertThat(arena.idle(1)).containsExactly(new PlayerHit(1, 3, 295, 50, 1));
    }

    @Test
    void theGameIsLostWhenNoPlayerHasALifeLeft() {
        Arena arena = new Arena("%.%")
                .player(1, b -> b.lives(1))
                .player(2, b -> b.lives(1))
                .hostileShell(100, 50, LEFT, 12);
        assertThat(arena.idle(200)).containsExactly(new PlayerHit(1, 3, 95, 50, 0), new PlayerDestroyed(1, 50, 50, 0));
        assertThat(arena.hostileShell(200, 50, RIGHT, 12).idle(1)).endsWith(new TankEvent.GameLost(0));
        assertThat(arena.now().status()).isEqualTo(Status.Kind.LOST);
        assertThat(arena.now().players().map(PlayerTank::respawnTicks)).containsExactly(0, 0);
    }
}
