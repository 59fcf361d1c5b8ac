package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.core.Transition;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.TankEvent.EnemySpawned;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class WavesTest {
    private static Arena survival(String... rows) {
        return new Arena(rows)
                .withoutKeeper()
                .config(b -> b.mode(TankMode.SURVIVAL))
                .set(b -> b.enemiesWaiting(4));
    }

    /** Every cell at which the next tick can bring in an enemy. */
    private static Seq<Position> arrivals(Arena arena) {
        return arena.rules()
                .outcomes(arena.state(), new TankAction.Tick(TankInput.IDLE), 5_000)
                .get()
                .flatMap(Outcome::events)
                .filter(EnemySpawned.class::isInstance)
                .map(event -> new Position(((EnemySpawned) event).x() / 100, ((EnemySpawned) event).y() / 100))
                .distinct();
    }

    @Test
    void theFirstWaveIsOnTheFieldFromTheStart() {
        TankRules rules = TankRules.of(TankConfig.survival());
        for (Rng rng : Vector.of(Rng.seeded(3), Rng.highest(), Rng.lowest())) {
            Transition<TankState, TankEvent> start = rules.start(rng);
            assertThat(start.events()).contains(new TankEvent.WaveStarted(1, 4));
            assertThat(rules.view(start.state()).enemies()).hasSize(4);
            rules.validate(start.state());
        }
    }

    @Test
    void enemiesArriveOnFreeCellsAtLeastThreeFromEveryPlayer() {
        assertThat(arrivals(survival("%....O....%").target(750, 50).set(b -> b.freezeTicks(9))))
                .extracting(Position::x)
                .containsExactly(3, 4, 6);
        assertThat(arrivals(survival("%....").playerAt(51, 50, Direction.UP)))
                .extracting(Position::x)
                .containsExactly(4);
    }

    @Test
    void theyKeepFromWhereAPlayerWillReturnButNotFromOneWhoIsOut() {
        Arena arena = survival("%...%")
                .playerAt(250, 50, Direction.UP)
                .player(1, b -> b.hp(0).respawnTicks(9))
                .player(2, b -> b.hp(0).lives(0));
        assertThat(arrivals(arena)).extracting(Position::x).containsExactly(3, 4);
        assertThat(arrivals(survival("...%...").player(1, b -> b.hp(0).respawnTicks(9))))
                .extracting(Position::x)
                .containsExactly(0, 6);
        assertThat(arrivals(survival(".", ".", ".", "%", ".", ".", ".")
                        .player(1, b -> b.hp(0).respawnTicks(9))))
                .extracting(Position::y)
                .containsExactly(0, 6);
    }

    @Test
    void theyArriveOutOfReachOnlyWhenThereIsNoOtherCell() {
        assertThat(arrivals(survival("%...X."))).extracting(Position::x).containsExactly(3);
        assertThat(arrivals(survival("%..XX."))).extracting(Position::y).contains(0, 2);
    }

    @Test
    void withNoSuchCellTheyWait() {
        Arena arena = survival("%.")
                .set(b -> b.grid(Vector.of("%...")).enemiesWaiting(1))
                .playerAt(150, 50, Direction.UP);
        assertThat(arena.idle(100)).isEmpty();
        assertThat(arena.rules().view(arena.state()).enemiesLeft()).isEqualTo(1);
        assertThat(arena.tick(60, Arena.LEFT))
                .containsExactly(new EnemySpawned(100, "heavy", 350, 50, Direction.DOWN, 4));
    }

    @Test
    void aBeatenWaveIsFollowedByALargerOneAfterABreak() {
        Arena arena = survival("%.........")
                .set(b -> b.level(3).enemiesWaiting(0).freezeTicks(600))
                .target(250, 50)
                .ownShell(250, 50, Direction.UP, 1);
        assertThat(arena.idle(1)).endsWith(new TankEvent.WaveCleared(3), new TankEvent.WaveStarted(4, 10));
        assertThat(arena.idle(119)).isEmpty();
        assertThat(arena.idle(1)).hasSize(1);
        assertThat(arena.idle(29)).isEmpty();
        assertThat(arena.idle(1)).hasSize(1);
        assertThat(arena.now().enemiesWaiting()).isEqualTo(8);
    }

    @Test
    void atMostTwentyAreOnTheField() {
        Arena arena = survival("%" + ".".repeat(40))
                .set(b -> b.level(20).enemiesWaiting(42))
                .config(b -> b.waves(WaveConfig.builder().arrivalTicks(1).build()));
        arena.idle(30);
        assertThat(arena.now().enemies()).hasSize(20);
        assertThat(arena.now().enemiesWaiting()).isEqualTo(22);
    }

    @Test
    void onALargeFieldBlindPicksComeFirstAndStillKeepTheRules() {
        String rows = "%" + ".".repeat(199);
        // Too near, a block, out of reach, then column 9; the kind; and the new enemy drives without a die.
        Arena lucky = survival(rows).rng(Rng.faces(2, 201, 450, 10, 3));
        assertThat(lucky.idle(1)).containsExactly(new EnemySpawned(100, "standard", 950, 50, Direction.DOWN, 1));
        Arena unlucky =
                survival(rows).rng(Rng.faces(Vector.fill(16, 1).append(2).append(2)));
        assertThat(unlucky.idle(1)).containsExactly(new EnemySpawned(100, "rapid", 450, 50, Direction.DOWN, 1));
    }
}
