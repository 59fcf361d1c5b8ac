package games.referee.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.core.Walk;
import games.referee.core.grid.Direction;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class OddsTest {
    private static final DungeonAction RIGHT = new DungeonAction.Move(Direction.RIGHT);

    private static DungeonRules rules(DungeonConfig config, String... rows) {
        return DungeonRules.of(config.withLevels(DungeonLevel.of(rows)));
    }

    private static Fraction chanceOfAKill(int limit, String... rows) {
        DungeonRules rules = rules(DungeonConfig.standard(), rows);
        DungeonState start = rules.start(Rng.seeded(1)).state();
        Seq<Outcome<DungeonState, DungeonEvent>> outcomes =
                Walk.of(rules, limit).outcomes(start, RIGHT).get();
        assertThat(outcomes.map(Outcome::probability).reduce(Fraction::plus)).isEqualTo(Fraction.ONE);
        return outcomes.filter(outcome -> outcome.state().enemiesLeft() < start.enemiesLeft())
                .map(Outcome::probability)
                .reduce(Fraction::plus);
    }

    @Test
    void aTurnAgainstOneRatTakesFewBranches() {
        assertThat(chanceOfAKill(10_000, "#####", "#@r>#", "#####")).isEqualTo(Fraction.of(6947, 46656));
    }

    @Test
    void aSecondRatAddsToTheChanceOfAKillWithinFewBranches() {
        assertThat(chanceOfAKill(200_000, "r@r>")).isGreaterThan(Fraction.of(6947, 46656));
    }

    @Test
    void mergingChangesNoChanceEvenWhenAnEarlierEnemyDies() {
        EnemyKind gnat = EnemyKind.builder()
                .glyph("g")
                .hp(1)
                .attack(Dice.of("1d2"))
                .defence(Dice.of("1d1"))
                .build();
        PlayerConfig weak = PlayerConfig.builder()
                .hp(2)
                .attack(Dice.of("1d2"))
                .defence(Dice.of("1d1"))
                .build();
        DungeonRules rules =
                rules(DungeonConfig.builder().player(weak).build().withEnemyKind("gnat", gnat), ".g..", "g@g>");
        DungeonState start = rules.start(Rng.seeded(1)).state();
        var walk = Walk.of(rules, 100_000).hearing(DungeonEvent.EnemyKilled.class::isInstance);

        var merged = walk.outcomes(start, RIGHT).get();

        assertThat(merged.toSet())
                .isEqualTo(walk.unmerged().outcomes(start, RIGHT).get().toSet());
        assertThat(merged.map(outcome -> outcome.state().enemiesLeft())).contains(0, 1, 2, 3);
        assertThat(merged.map(outcome -> outcome.state().hp())).contains(0, 1, 2);
    }
}
