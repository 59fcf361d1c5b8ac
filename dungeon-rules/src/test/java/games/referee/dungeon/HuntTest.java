package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.dungeon.DungeonEvent.EnemyAttacked;
import org.junit.jupiter.api.Test;

class HuntTest {
    private static final String BEHIND_A_WALL = "#######|#.....#|#.@#z.#|#....>#|#######";

    private static DungeonRules hunted(String level, int range) {
        DungeonConfig config = config(level).build();
        EnemyKind zombie = config.enemyKinds().get("zombie").get();
        return DungeonRules.of(config.withEnemyKind(
                "zombie", zombie.toBuilder().brain("hunt").range(range).build()));
    }

    /** The turn in which the waiting player is first attacked; 0 if not within twenty. */
    private static int arrival(DungeonRules rules) {
        var match = Match.start(rules, 1);
        while (match.step() < 20) {
            match = match.play(WAIT).get();
            if (match.events().exists(EnemyAttacked.class::isInstance)) {
                return match.state().turn();
            }
        }
        return 0;
    }

    @Test
    void aHunterGoesRoundTheWallThatStopsAChaser() {
        assertThat(arrival(Dungeons.rules(BEHIND_A_WALL))).isZero();
        assertThat(arrival(hunted(BEHIND_A_WALL, 5))).isEqualTo(4);
    }

    @Test
    void itTakesAWayThatFirstLeadsAwayIfThatIsWithinItsRange() {
        String level = "@#z..|.###.|.....|>";
        assertThat(arrival(hunted(level, 5))).isEqualTo(10);
        assertThat(arrival(hunted(level, 4))).isZero();
    }

    @Test
    void itOpensNoDoor() {
        assertThat(arrival(hunted("@.+.z>", 5))).isZero();
        assertThat(arrival(hunted("@.'.z>", 5))).isEqualTo(4);
    }

    @Test
    void itTakesAnotherShortestWayWhenAnEnemyIsInTheFirst() {
        assertThat(arrival(hunted("@d|.z|>", 5))).isEqualTo(2);
    }
}
