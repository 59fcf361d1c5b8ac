package games.referee.galaxy;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.RuleSet;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import games.referee.testkit.Purity;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;

class GalaxyLawsTest {
    @Test
    void keepsTheLaws() {
        var games = Playthroughs.of(GalaxyRules.ruleSet())
                .configs(Positions.configs())
                .ledBy("careful")
                .alsoTrying(Arbitraries.of(
                                "grab",
                                "grab crystal",
                                "grab reactor",
                                "buy armor",
                                "buy strength",
                                "buy reactor",
                                "apply-reactor",
                                "restart")
                        .map(Positions::command))
                .rarely(GalaxyAction.Restart.class::isInstance);
        var reached = Laws.of(games).games(50).check();
        assertThat(reached.finishedGames()).isGreaterThan(5);
        assertThat(reached.rejections()).isGreaterThan(100);
    }

    @Test
    void isPure() {
        Purity.check("games.referee.galaxy");
    }

    @Test
    void isDiscovered() {
        assertThat(RuleSet.discover().map(RuleSet::id)).containsExactly("galaxy");
    }
}
