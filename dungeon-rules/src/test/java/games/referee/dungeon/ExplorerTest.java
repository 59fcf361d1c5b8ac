package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelText;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExplorerTest {
    private static Match<DungeonState, DungeonAction, DungeonEvent> play(DungeonConfig config, long seed) {
        DungeonRules rules = DungeonRules.of(config);
        return Match.start(rules, seed).playOut(rules.explorer(), seed, 10_000).get();
    }

    @Test
    void itCornersSnakesInRoomsAndRoundALoop() {
        DungeonConfig snakes = config(
                        "###############|#@    #       #|#  s    ##### #|#     # #   #s#|####### ##### #|      #  s    #|      #########")
                .player(PlayerConfig.builder().hp(5_000).build())
                .build();
        for (int seed = 0; seed < 5; seed++) {
            assertThat(play(snakes, seed).status()).isEqualTo(Status.WON);
        }
    }

    @Test
    void itTakesTheGoldAndLeavesASnakeThatIsNotInItsWay() {
        DungeonState end =
                play(config("$.......@.......>|.....s...........").build(), 1).state();
        assertThat(List.of(end.gold(), end.enemiesLeft(), end.position().x())).containsExactly(10, 1, 16);
    }

    @Test
    void itGoesStraightBackDownTheStairsThatItHasComeUp() {
        DungeonRules rules = Dungeons.rules("@...>", "<.>");
        var upAgain = Dungeons.play(rules, "right", "right", "right", "right", "right", "left");
        assertThat(upAgain.state().floor()).isOne();
        for (int seed = 0; seed < 5; seed++) {
            assertThat(upAgain.playOut(rules.explorer(), seed, 4).get().status())
                    .isEqualTo(Status.WON);
        }
    }

    @Test
    void itGoesBackUpForTheEnemiesThatItLeft() {
        var match = play(
                config("s.@.>", "<..r")
                        .player(PlayerConfig.builder().hp(300).build())
                        .build(),
                1);
        assertThat(match.status()).isEqualTo(Status.WON);
        assertThat(match.state().floor()).isEqualTo(1);
    }

    @Test
    void itWaitsWhenWalledIn() {
        DungeonRules rules = rules("@#r");
        assertThat(rules.explorer().decide(start(rules), Rng.seeded(1)).action())
                .isEqualTo(WAIT);
    }

    @Test
    void itWinsTheStandardDungeon() {
        assertThat(List.range(0, 3)
                        .map(seed -> play(DungeonConfig.standard(), seed).status()))
                .containsOnly(Status.WON);
    }

    @Test
    void itEndsEveryGameThatCanBeWon() {
        int played = 0;
        for (int seed = 0; seed < 60; seed++) {
            DungeonConfig config = Generated.config(new Random(seed));
            Seq<LevelText> texts = config.levels().map(level -> LevelText.of("", level.toString()));
            // Nobody can pass stairs without taking them, so a second flight could seal a passage.
            boolean hasOneStairway = texts.forAll(
                    text -> List.ofAll(text.toString().toCharArray()).count(c -> c == '<') < 2);
            if (hasOneStairway
                    && DungeonLevels.read(config, texts, Legend.STANDARD)
                            .get()
                            .warnings()
                            .isEmpty()) {
                played++;
                assertThat(play(config, seed).status().isOver())
                        .as("seed %d", seed)
                        .isTrue();
            }
        }
        assertThat(played).isGreaterThan(15);
    }
}
