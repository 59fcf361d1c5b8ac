package games.referee.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.RuleSet;
import games.referee.testkit.Golden;
import games.referee.testkit.Laws;
import games.referee.testkit.Purity;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LawsTest {
    @Test
    void theLawsHoldUnderGeneratedConfigs() {
        Laws.of(Generated.games(25)).games(12).check();
    }

    @Test
    void theRulesArePure() {
        Purity.check("games.referee.dungeon");
    }

    @Test
    void theServiceLoaderFindsTheRuleSet() {
        assertThat(RuleSet.discover().map(RuleSet::id)).contains("dungeon");
        assertThat(DungeonRules.ruleSet().presets().get("standard"))
                .containsExactly(DungeonRules.standard().config());
    }

    @Test
    void theGoldenPlaythroughIsUnchanged() {
        Golden.of(DungeonRules.ruleSet().game(), 7)
                .commands("look", "up", "up", "wait", "dwon", "undo", "stats")
                .playedBy("explorer", 2_000)
                .check(Path.of("src/test/golden/dungeon.txt"));
    }
}
