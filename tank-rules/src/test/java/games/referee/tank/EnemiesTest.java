package games.referee.tank;

import static games.referee.core.grid.Direction.DOWN;
import static games.referee.core.grid.Direction.RIGHT;
import static games.referee.core.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Outcome;
import games.referee.core.grid.Direction;
import games.referee.tank.TankEvent.EnemyDestroyed;
import games.referee.tank.TankEvent.ShellFired;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EnemiesTest {
    @ParameterizedTest
    @CsvSource({
        "standard, 1, 3, 12, 120, 100",
        "rapid, 1, 6, 12, 120, 200",
        "strong, 2, 4, 25, 75, 300",
        "heavy, 4, 2, 12, 100, 400"
    })
    void eachKindHasItsNumbers(String kind, int hits, int speed, int shellSpeed, int reload, int points) {
        Arena arena = new Arena(".".repeat(40), "%" + "X".repeat(39)).enemy(kind, 50, 50, RIGHT);
        assertThat(arena.idle(reload - 1)).isEmpty();
        assertThat(arena.idle(1)).containsExactly(new ShellFired(100, 3, 50 + reload * speed, 50, RIGHT));
        assertThat(arena.now().shells().head().speed()).isEqualTo(shellSpeed);
        assertThat(arena.idle(reload - 1).exists(ShellFired.class::isInstance)).isFalse();
        assertThat(arena.idle(1).exists(ShellFired.class::isInstance)).isTrue();
        for (int hit = 1; hit <= hits; hit++) {
            int x = arena.enemy().x();
            assertThat(arena.ownShell(x, 20, DOWN, 1)
                            .idle(1)
                            .contains(new EnemyDestroyed(3, kind, 1, x + speed, 50, points)))
                    .isEqualTo(hit == hits);
        }
        assertThat(arena.now().score()).isEqualTo(points);
    }

    @Test
    void anEnemyTurnsWithOneChanceIn120EachTickToAnyOtherDirection() {
        Arena arena = new Arena("%..")
                .config(b -> b.enemyTurnOneIn(TankConfig.standard().enemyTurnOneIn()))
                .enemy("standard", 150, 50, RIGHT)
                .withoutKeeper();
        Seq<String> odds = outcomes(arena)
                .map(each -> each.probability() + " "
                        + arena.rules().view(each.state()).enemies().head().facing());
        assertThat(odds).containsExactly("119/120 RIGHT", "1/360 UP", "1/360 DOWN", "1/360 LEFT");
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void anEnemyThatCannotMoveAtAllTurns(Direction way) {
        Arena arena = new Arena(".X%")
                .enemy("standard", 50 + 10 * way.dx(), 50 + 10 * way.dy(), way)
                .withoutKeeper();
        assertThat(outcomes(arena)
                        .map(each -> arena.rules()
                                .view(each.state())
                                .enemies()
                                .head()
                                .facing()))
                .containsExactlyElementsOf(Vector.of(Direction.values()).remove(way));
    }

    @Test
    void anEnemyThatMovesALittleOrSlidesKeepsItsWay() {
        Arena arena = new Arena("X.X", "...", "%..").enemy("standard", 162, 141, UP);
        arena.idle(3);
        assertThat(arena.enemy())
                .extracting(EnemyTank::x, EnemyTank::y, EnemyTank::facing)
                .containsExactly(160, 137, UP);
    }

    @Test
    void anEnemyWhoseSlideIsBlockedTurns() {
        Arena arena =
                new Arena("X.X", "...", "%..").enemy("standard", 170, 140, UP).target(90, 150);
        arena.idle(1);
        assertThat(arena.enemy().facing()).isEqualTo(RIGHT);
    }

    @Test
    void aShellOutlivesItsTank() {
        Arena arena = new Arena("%X........").enemy("strong", 250, 50, RIGHT);
        arena.idle(75);
        arena.ownShell(550, 20, DOWN, 1).ownShell(540, 20, DOWN, 1).idle(2);
        assertThat(arena.now().enemies().map(EnemyTank::id)).doesNotContain(3);
        assertThat(arena.now().shells().map(Shell::owner)).containsExactly(3);
    }

    @Test
    void aDestroyedEnemyLeavesEachPowerUpWithOneChanceInTwenty() {
        Arena arena = new Arena("%...")
                .config(b -> b.powerUps(TankConfig.standard().powerUps()))
                .enemy("standard", 150, 50, RIGHT)
                .enemy("standard", 300, 50, RIGHT)
                .ownShell(150, 50, UP, 1)
                .withoutKeeper();
        assertThat(outcomes(arena)
                        .map(each -> each.probability() + " "
                                + arena.rules()
                                        .view(each.state())
                                        .powerUps()
                                        .map(PowerUp::kind)
                                        .mkString()))
                .containsExactly("3/4 ", "1/20 SHIELD", "1/20 FREEZE", "1/20 BOMB", "1/20 LIFE", "1/20 STAR");
    }

    private static Seq<Outcome<TankState, TankEvent>> outcomes(Arena arena) {
        return arena.rules()
                .outcomes(arena.state(), new TankAction.Tick(TankInput.IDLE), 100)
                .get();
    }
}
