package games.referee.tank;

import static games.referee.core.grid.Direction.DOWN;
import static games.referee.core.grid.Direction.LEFT;
import static games.referee.core.grid.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.tank.TankEvent.ShellsCollided;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellCollisionTest {
    private static Arena open() {
        return new Arena("......", "......", "......", "%.....");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 300, 20_000})
    void opposingShellsThatWouldSwapPlacesDestroyEachOther(int speed) {
        Arena arena = open().hostileShell(230, 50, LEFT, speed).ownShell(200, 50, RIGHT, speed);
        assertThat(arena.idle(1)).containsExactly(new ShellsCollided(3, 4, 215, 50));
        assertThat(arena.now().shells()).isEmpty();
    }

    @Test
    void theyMeetUpAndDownToo() {
        assertThat(open().hostileShell(250, 130, Direction.UP, 30)
                        .ownShell(250, 100, DOWN, 30)
                        .idle(1))
                .containsExactly(new ShellsCollided(3, 4, 250, 115));
    }

    @Test
    void aFastShellCatchesASlowOne() {
        assertThat(open().ownShell(100, 50, RIGHT, 16)
                        .hostileShell(80, 54, RIGHT, 36)
                        .idle(1))
                .containsExactly(new ShellsCollided(3, 4, 103, 52));
        assertThat(open().ownShell(250, 100, DOWN, 16)
                        .hostileShell(254, 80, DOWN, 36)
                        .idle(1))
                .containsExactly(new ShellsCollided(3, 4, 252, 103));
    }

    @Test
    void shellsThatComeToTouchCollideInTheNextTick() {
        Arena arena = open().ownShell(100, 50, RIGHT, 16).hostileShell(138, 50, LEFT, 12);
        assertThat(arena.idle(1)).isEmpty();
        assertThat(arena.idle(1)).containsExactly(new ShellsCollided(3, 4, 121, 50));
    }

    @ParameterizedTest
    @CsvSource({"40, 0", "41, 1", "59, 1", "60, 0"})
    void shellsThatOnlyBrushPass(int y, int collisions) {
        assertThat(open().ownShell(100, 50, RIGHT, 16)
                        .hostileShell(120, y, LEFT, 12)
                        .idle(1))
                .hasSize(collisions);
    }

    @ParameterizedTest
    @CsvSource({"30, 0", "31, 1", "50, 1", "69, 1", "70, 0"})
    void crossingShellsCollideOnlyIfTheyAreThereAtOnce(int y, int collisions) {
        assertThat(open().ownShell(150, 100, RIGHT, 100)
                        .hostileShell(200, y, DOWN, 100)
                        .idle(1))
                .hasSize(collisions);
    }

    @Test
    void crossingShellsMeetWhenBothAxesOverlap() {
        assertThat(open().ownShell(150, 100, RIGHT, 100)
                        .hostileShell(200, 75, DOWN, 50)
                        .idle(1))
                .containsExactly(new ShellsCollided(3, 4, 195, 97));
        assertThat(open().ownShell(150, 100, RIGHT, 100)
                        .hostileShell(200, 65, DOWN, 50)
                        .idle(1))
                .containsExactly(new ShellsCollided(3, 4, 200, 95));
    }

    @Test
    void aBlockBetweenThemKeepsThemApart() {
        Arena arena = new Arena(".X.", "%..").ownShell(50, 50, RIGHT, 500).hostileShell(250, 50, LEFT, 500);
        assertThat(arena.idle(1)).hasSize(2).allMatch(TankEvent.ShellBlocked.class::isInstance);
    }

    @Test
    void aShellThatHasEndedDestroysNoOther() {
        Arena arena = new Arena("X....", "%....")
                .ownShell(400, 50, LEFT, 290)
                .hostileShell(110, 50, LEFT, 10)
                .hostileShell(490, 20, LEFT, 1);
        assertThat(arena.idle(1)).containsExactly(new TankEvent.ShellBlocked(4, 105, 50, 0, 0));
    }

    @Test
    void oneShellDestroysOneOtherAndOfTwoTheLowerId() {
        Arena arena = open().ownShell(100, 50, RIGHT, 16)
                .hostileShell(120, 55, LEFT, 12)
                .hostileShell(120, 45, LEFT, 12);
        assertThat(arena.idle(1)).containsExactly(new ShellsCollided(3, 4, 110, 52));
        assertThat(arena.now().shells().map(Shell::id)).containsExactly(5);
    }

    @Test
    void atOneMomentATankComesBeforeAShellAndAShellBeforeABlock() {
        Arena tank = open().ownShell(200, 50, RIGHT, 10)
                .hostileShell(220, 50, LEFT, 10)
                .target(250, 50);
        assertThat(tank.idle(1).head()).isInstanceOf(TankEvent.EnemyHit.class);
        Arena block = new Arena("..X", "%..").ownShell(190, 50, RIGHT, 10).hostileShell(195, 35, DOWN, 10);
        assertThat(block.idle(1)).containsExactly(new ShellsCollided(3, 4, 195, 45));
    }
}
