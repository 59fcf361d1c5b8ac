package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HunterTest {
    private static TankState playOut(TankRules rules, TankState from, int seed, int ticks) {
        return Match.resume(rules, from, Rng.seeded(seed))
                .keepingNoHistory()
                .playOut(rules.hunter(), seed, ticks)
                .get()
                .state();
    }

    private static TankState playOut(Arena arena, int ticks) {
        return playOut(arena.rules(), arena.state(), 1, ticks);
    }

    @Test
    void itWinsTheCampaign() {
        TankRules rules = TankRules.standard();
        assertThat(rules.status(playOut(rules, rules.start(Rng.seeded(1)).state(), 1, 20_000)))
                .isEqualTo(Status.WON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%OO.|XXXX", "%XX.|....", ".SS.|%XXX"})
    void itGetsAtAnEnemyThroughBlocksRoundWallsAndOverWater(String rows) {
        assertThat(playOut(new Arena(rows.split("\\|")).target(350, 50), 300).score())
                .isEqualTo(100);
    }

    @Test
    void itStepsOutOfTheLineOfFire() {
        Arena arena = new Arena(".....", "%....").hostileShell(450, 175, Direction.LEFT, 12);
        assertThat(arena.rules().view(playOut(arena, 50)).players().head().lives())
                .isEqualTo(3);
        arena.idle(50);
        assertThat(arena.player().lives()).isEqualTo(2);
    }

    @Test
    void itResumesAPausedGame() {
        assertThat(playOut(new Arena("%").set(b -> b.paused(true)), 2).tick()).isEqualTo(1);
    }
}
