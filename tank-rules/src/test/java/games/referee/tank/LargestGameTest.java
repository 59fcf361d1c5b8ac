package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.json.Saves;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "referee.slow", matches = "true")
class LargestGameTest {
    @Test
    void aGameAtEveryLimitSavesAndLoads(@TempDir Path folder) {
        String kind = "k".repeat(80);
        TankLevel level = TankLevel.builder()
                .name("语".repeat(80))
                .grid(Vector.fill(199, ".".repeat(200)).append("%" + "O".repeat(199)))
                .enemies(Vector.tabulate(2_000, i -> EnemyStart.of(kind, 100 + i % 100, 100 + i / 100)))
                .build();
        TankConfig config = TankConfig.standard()
                .withEnemyKind(kind, EnemyKind.builder().build())
                .toBuilder()
                .levels(Vector.fill(100, level))
                .build();
        var game = TankRules.ruleSet().game(config);
        var match = game.start(1).play(new TankAction.Tick(TankInput.FIRE)).get();
        Path file = folder.resolve("largest.json");

        assertThat(Saves.write(game, match, file).getOrElseThrow(problem -> new AssertionError(problem)))
                .isEmpty();
        var loaded = Saves.read(TankRules.ruleSet(), file).getOrElseThrow(problem -> new AssertionError(problem));

        assertThat(loaded.game().config()).isEqualTo(config);
        assertThat(loaded.match().state()).isEqualTo(match.state());
    }
}
