package games.referee.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Run with {@code -Dreferee.slow=true}. The module's pom sets the heap. */
@EnabledIfSystemProperty(named = "referee.slow", matches = "true")
class ScaleTest {
    @Test
    void aMillionTurnsOnAMillionCellsFitInASmallHeap() {
        LevelSketch sketch = DungeonLevel.sketch(1_000, 1_000).room(0, 0, 1_000, 1_000);
        for (int i = 0; i < 10_000; i++) {
            sketch.put(5 + i % 100 * 10, 5 + i / 100 * 10, i % 51 == 0 ? 'r' : '#');
        }
        DungeonConfig config =
                DungeonConfig.standard().withLevels(sketch.put(500, 500, '@').build());
        DungeonRules rules = DungeonRules.of(config.toBuilder()
                .player(PlayerConfig.builder().hp(1_000_000).build())
                .build());
        var match = Match.start(rules, 1).keepingLast(0);
        for (int turn = 0; turn < 1_000_000; turn++) {
            match = match.play(Rng.seeded(1)
                            .fork(turn / 16)
                            .pick(match.legalActions())
                            .value())
                    .get();
        }
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256L << 20);
        assertThat(match.state().turn()).isEqualTo(1_000_000);
        assertThat(rules.view(match.state()).walls().size()).isGreaterThan(10_000);
    }
}
