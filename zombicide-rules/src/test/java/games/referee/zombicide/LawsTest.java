package games.referee.zombicide;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.testkit.Laws;
import games.referee.testkit.Purity;
import games.referee.zombicide.config.Unicode;
import org.junit.jupiter.api.Test;

class LawsTest {
    @Test
    void theLawsHoldUnderGeneratedConfigs() {
        var coverage =
                Laws.of(Games.under(Games.anyConfigs()).steps(40)).games(16).check();

        assertThat(coverage.finishedGames()).isPositive();
        assertThat(coverage.rejections()).isGreaterThan(100);
        assertThat(coverage.oddsChecked()).isGreaterThan(100);
    }

    @Test
    void theRulesArePure() {
        // It asks Normalizer only what every JDK answers alike, as NamesTest shows.
        Purity.check("games.referee.zombicide", Unicode.class);
    }
}
