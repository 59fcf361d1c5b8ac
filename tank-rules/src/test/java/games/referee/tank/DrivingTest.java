package games.referee.tank;

import static games.referee.tank.Arena.DOWN;
import static games.referee.tank.Arena.LEFT;
import static games.referee.tank.Arena.RIGHT;
import static games.referee.tank.Arena.UP;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrivingTest {
    @ParameterizedTest
    @EnumSource(Direction.class)
    void aTankFacesTheWayAskedAndMovesByItsSpeed(Direction way) {
        Arena arena = new Arena("...", ".%.", "...");
        assertThat(arena.tick(TankInput.drive(way))).isEmpty();
        assertThat(arena.place()).isEqualTo(new Position(150 + 5 * way.dx(), 150 + 5 * way.dy()));
        assertThat(arena.player().facing()).isEqualTo(way);
    }

    @ParameterizedTest
    @ValueSource(strings = {"O", "X", "S"})
    void itStopsFlushAgainstBlocksAndWaterOnEverySide(String solid) {
        for (Direction way : Direction.values()) {
            Arena arena = new Arena("." + solid + ".", solid + "%" + solid, "." + solid + ".").playerAt(151, 148, way);
            arena.tick(5, TankInput.drive(way));
            assertThat(arena.place())
                    .isEqualTo(
                            way.isHorizontal()
                                    ? new Position(150 + 10 * way.dx(), 148)
                                    : new Position(151, 150 + 10 * way.dy()));
        }
    }

    @Test
    void itStopsFlushAgainstTheEdge() {
        Arena arena = new Arena("%.").playerAt(52, 53, Direction.UP);
        arena.tick(9, UP);
        arena.tick(9, LEFT);
        assertThat(arena.place()).isEqualTo(new Position(40, 40));
        arena.tick(30, RIGHT);
        assertThat(arena.place()).isEqualTo(new Position(160, 40));
    }

    @ParameterizedTest
    @CsvSource({"150, 173", "229, 173", "71, 173", "230, 350", "70, 350"})
    void itStopsFlushAgainstATankButPassesOneThatItOnlyTouches(int otherY, int endX) {
        Arena arena = new Arena(".....", "%....", ".....").target(253, otherY);
        arena.tick(60, RIGHT);
        assertThat(arena.place()).isEqualTo(new Position(endX, 150));
    }

    @Test
    void itBacksAwayFromATankThatItTouches() {
        Arena arena = new Arena(".%..").target(230, 50);
        arena.tick(LEFT);
        assertThat(arena.place()).isEqualTo(new Position(145, 50));
    }

    @Test
    void aTankOneUnitOffACorridorsMouthEntersIt() {
        Arena arena = new Arena("X.X", ".%.").playerAt(161, 140, Direction.LEFT);
        arena.tick(UP);
        assertThat(arena.place()).isEqualTo(new Position(160, 140));
        assertThat(arena.player().facing()).isEqualTo(Direction.UP);
        arena.tick(UP);
        assertThat(arena.place()).isEqualTo(new Position(160, 135));
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void itSlidesRoundACornerOfUpTo35UnitsOnEitherSide(Direction way) {
        for (int off : new int[] {-46, -45, -13, 13, 45, 46}) {
            String[] rows =
                    way.isHorizontal() ? new String[] {"S.O", ".%.", "X.S"} : new String[] {"S.O", "...", "X%S"};
            int across = 150 + off;
            int along = 150 + 10 * (way.dx() + way.dy());
            Arena arena = way.isHorizontal()
                    ? new Arena(rows).playerAt(along, across, way)
                    : new Arena(rows).playerAt(across, along, way);
            arena.tick(TankInput.drive(way));
            int slid = Math.abs(off) > 45 ? 0 : Integer.signum(off) * Math.min(5, Math.abs(off) - 10);
            assertThat(arena.place())
                    .as("%d off", off)
                    .isEqualTo(
                            way.isHorizontal()
                                    ? new Position(along, across - slid)
                                    : new Position(across - slid, along));
        }
    }

    @Test
    void itDrivesUpToTheCornerFirstAndNeverAlongBothAxes() {
        Arena arena = new Arena("X.X", ".%.").playerAt(170, 142, Direction.UP);
        arena.tick(UP);
        assertThat(arena.place()).isEqualTo(new Position(170, 140));
    }

    @Test
    void itDoesNotSlideAlongAWall() {
        Arena arena = new Arena(".XO", ".%.").playerAt(170, 140, Direction.UP);
        arena.tick(UP);
        assertThat(arena.place()).isEqualTo(new Position(170, 140));
    }

    @Test
    void aBlockSquarelyAheadIsNoCornerHoweverFarATankMaySlide() {
        Arena arena = new Arena(".X.", ".%.").config(b -> b.cornerSlide(100)).playerAt(160, 140, Direction.UP);
        arena.tick(UP);
        assertThat(arena.place()).isEqualTo(new Position(160, 140));
    }

    @Test
    void aSlideStopsAtATank() {
        Arena arena = new Arena("X.X", ".%.").playerAt(180, 140, Direction.UP).target(98, 150);
        arena.tick(3, UP);
        assertThat(arena.place()).isEqualTo(new Position(178, 140));
    }

    @Test
    void itDoesNotSlideWhenATankIsInTheWayToo() {
        Arena arena = new Arena(".%.", "X.X").playerAt(170, 60, Direction.DOWN).target(150, 140);
        arena.tick(DOWN);
        assertThat(arena.place()).isEqualTo(new Position(170, 60));
    }

    @Test
    void playerOneMovesFirstAndThePlayersBlockEachOther() {
        Arena arena = new Arena("%%").playerAt(63, 50, Direction.UP);
        arena.play(1, new TankAction.Tick(RIGHT, LEFT));
        assertThat(arena.now().players().map(PlayerTank::x)).containsExactly(68, 148);
    }
}
