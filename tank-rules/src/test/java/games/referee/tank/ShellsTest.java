package games.referee.tank;

import static games.referee.core.grid.Direction.DOWN;
import static games.referee.core.grid.Direction.LEFT;
import static games.referee.core.grid.Direction.RIGHT;
import static games.referee.core.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.tank.TankEvent.BlockDestroyed;
import games.referee.tank.TankEvent.BlockHit;
import games.referee.tank.TankEvent.EnemyDestroyed;
import games.referee.tank.TankEvent.EnemyHit;
import games.referee.tank.TankEvent.ShellBlocked;
import games.referee.tank.TankEvent.ShellFired;
import games.referee.tank.TankEvent.ShellReachedEdge;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellsTest {
    private static Arena withShellSpeed(int speed, Arena arena) {
        return arena.config(
                b -> b.player(PlayerConfig.builder().shellSpeed(speed).build()));
    }

    @Test
    void aShellLeavesTheCentreAndFliesInTheSameTick() {
        Arena arena = new Arena("%..");
        assertThat(arena.tick(Arena.RIGHT.firing())).containsExactly(new ShellFired(100, 1, 55, 50, RIGHT));
        assertThat(arena.now().shells())
                .containsExactly(Shell.builder()
                        .id(100)
                        .owner(1)
                        .x(71)
                        .y(50)
                        .facing(RIGHT)
                        .speed(16)
                        .build());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 16, 99, 101, 250, 20_000})
    void aShellOfAnySpeedHitsTheFirstBlockAndFliesOverWater(int speed) {
        Arena arena = withShellSpeed(speed, new Arena("%SOX.")).playerAt(50, 50, RIGHT);
        Seq<TankEvent> events = arena.tick(TankInput.FIRE).appendAll(arena.idle(145 / speed));
        assertThat(events.tail()).containsExactly(new BlockHit(100, 195, 50, 2, 0, 1));
        assertThat(arena.now().shells()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void aShellFiredWhileTouchingABlockHitsIt(Direction way) {
        Arena arena = withShellSpeed(500, new Arena(".X.", "X%X", ".X."))
                .playerAt(150 + 10 * way.dx(), 150 + 10 * way.dy(), way);
        assertThat(arena.tick(TankInput.FIRE).tail())
                .containsExactly(
                        new ShellBlocked(100, 150 + 45 * way.dx(), 150 + 45 * way.dy(), 1 + way.dx(), 1 + way.dy()));
    }

    @Test
    void aTankThatTouchesTheShooterIsHit() {
        Arena arena = withShellSpeed(900, new Arena("%...."))
                .playerAt(50, 50, RIGHT)
                .target(350, 50)
                .target(130, 50);
        assertThat(arena.tick(TankInput.FIRE).tail())
                .containsExactly(
                        new EnemyHit(4, "target", 100, 85, 50, 0), new EnemyDestroyed(4, "target", 1, 130, 50, 100));
        assertThat(arena.now().score()).isEqualTo(100);
    }

    @Test
    void aBlockIsWornByOneHitAndGoneAfterTwo() {
        Arena arena = new Arena("%.O").ownShell(190, 50, RIGHT, 16);
        arena.idle(1);
        assertThat(arena.now().wornBlocks()).containsExactly(new WornBlock(2, 0, 1));
        assertThat(arena.hostileShell(190, 50, RIGHT, 12).idle(1))
                .containsExactly(new BlockDestroyed(4, 195, 50, 2, 0));
        assertThat(arena.now().wornBlocks()).isEmpty();
        assertThat(arena.now().grid().head()).isEqualTo("%..");
    }

    @Test
    void touchingIsNotHitting() {
        Arena arena = new Arena("%.X.").ownShell(179, 20, RIGHT, 16);
        assertThat(arena.idle(1)).isEmpty();
        assertThat(arena.idle(1)).containsExactly(new ShellBlocked(3, 195, 20, 2, 0));
    }

    @ParameterizedTest
    @CsvSource({"95, false", "94, true", "6, true", "5, false"})
    void aShellGrazesATankOnlyIfTheyOverlap(int y, boolean hits) {
        Arena arena = new Arena("%...").target(250, 50).ownShell(150, y, RIGHT, 200);
        assertThat(arena.idle(1).exists(EnemyHit.class::isInstance)).isEqualTo(hits);
    }

    @ParameterizedTest
    @CsvSource({"95, 0", "96, 0", "104, 0", "105, 1"})
    void ofTwoBlocksItHitsTheFirstInReadingOrder(int across, int lane) {
        assertThat(new Arena("%.O", "..O").ownShell(190, across, RIGHT, 16).idle(1))
                .containsExactly(new BlockHit(3, 195, across, 2, lane, 1));
        assertThat(new Arena("OO", "..", "%.").ownShell(across, 110, UP, 16).idle(1))
                .containsExactly(new BlockHit(3, across, 105, lane, 0, 1));
    }

    @ParameterizedTest
    @CsvSource({"95, false", "96, true"})
    void waterBesideABlockDoesNotHideIt(int y, boolean hits) {
        assertThat(new Arena("%.S", "..X")
                        .ownShell(190, y, RIGHT, 16)
                        .idle(1)
                        .contains(new ShellBlocked(3, 195, y, 2, 1)))
                .isEqualTo(hits);
    }

    @Test
    void aTankComesBeforeABlockThatIsTouchedAtOnce() {
        Arena arena = new Arena("%.O", "...").target(240, 140).ownShell(190, 100, RIGHT, 16);
        assertThat(arena.idle(1).head()).isEqualTo(new EnemyHit(3, "target", 4, 195, 100, 0));
        assertThat(arena.now().wornBlocks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"216, 296", "296, 216"})
    void ofTwoTanksItHitsTheLowerId(int firstY, int secondY) {
        Arena arena = new Arena("%..", "...", "...", "...")
                .target(250, firstY)
                .target(250, secondY)
                .ownShell(200, 256, RIGHT, 16);
        assertThat(arena.idle(1).head()).isEqualTo(new EnemyHit(3, "target", 5, 205, 256, 0));
    }

    @Test
    void aTankThatDrivesOntoAShellIsHit() {
        Arena arena = new Arena("%..").enemy("rapid", 150, 50, RIGHT).ownShell(196, 20, DOWN, 1);
        assertThat(arena.idle(1).head()).isEqualTo(new EnemyHit(3, "rapid", 4, 196, 20, 0));
    }

    @Test
    void contactsResolveInOrderOfTimeAndALateShellFliesOnThroughTheGap() {
        Arena arena = new Arena("%.O.X")
                .config(b -> b.blockHits(1))
                .ownShell(110, 20, RIGHT, 400)
                .ownShell(190, 80, RIGHT, 30);
        assertThat(arena.idle(1))
                .containsExactly(new BlockDestroyed(4, 195, 80, 2, 0), new ShellBlocked(3, 395, 20, 4, 0));
    }

    @Test
    void tiesGoToTheLowerIdAndTheOtherShellSparesTheWreck() {
        Arena arena =
                new Arena("%...").target(250, 50).ownShell(305, 50, LEFT, 20).ownShell(200, 50, RIGHT, 10);
        assertThat(arena.idle(1))
                .containsExactly(
                        new EnemyHit(3, "target", 4, 295, 50, 0), new EnemyDestroyed(3, "target", 1, 250, 50, 100));
        assertThat(arena.now().shells().map(Shell::x)).containsExactly(210);
    }

    @Test
    void shellsIgnoreTheirOwnSide() {
        Arena arena = new Arena("%%..")
                .target(350, 50)
                .ownShell(120, 50, RIGHT, 16)
                .ownShell(140, 50, LEFT, 16)
                .hostileShell(340, 50, RIGHT, 12)
                .hostileShell(360, 50, LEFT, 12);
        assertThat(arena.idle(1)).isEmpty();
        assertThat(arena.now().shells()).hasSize(4);
    }

    @Test
    void shellsEndAtTheEdge() {
        Arena arena = new Arena("%.")
                .ownShell(10, 20, LEFT, 10)
                .ownShell(100, 11, UP, 10)
                .ownShell(188, 20, RIGHT, 10);
        assertThat(arena.idle(1))
                .containsExactly(
                        new ShellReachedEdge(3, 5, 20),
                        new ShellReachedEdge(4, 100, 5),
                        new ShellReachedEdge(5, 195, 20));
    }

    @Test
    void tanksHoldFireWhileTheSkyIsFull() {
        Arena arena = new Arena("%..").config(b -> b.maxShells(1)).ownShell(290, 20, RIGHT, 16);
        assertThat(arena.tick(TankInput.FIRE)).containsExactly(new ShellReachedEdge(3, 295, 20));
        assertThat(arena.tick(TankInput.FIRE)).containsExactly(new ShellFired(100, 1, 50, 50, UP));
    }
}
