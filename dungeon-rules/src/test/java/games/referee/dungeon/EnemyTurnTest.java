package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.draw;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.rules;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.PlayerWaited;
import games.referee.dungeon.config.Presets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnemyTurnTest {
    private static String afterWaiting(DungeonRules rules, int... faces) {
        return draw(rules.elements(given(rules).withFaces(faces).when(WAIT).state()));
    }

    @ParameterizedTest
    @CsvSource({"1, UP, 2, 0", "2, RIGHT, 3, 1", "3, DOWN, 2, 2", "4, LEFT, 1, 1"})
    void aRatGoesWhereItsDieSays(int face, Direction direction, int x, int y) {
        given("@...|..r.|....")
                .withFaces(face)
                .when(WAIT)
                .thenEvents(new PlayerWaited(), new EnemyMoved(1, direction, x, y));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aBlockedRatStaysAndFightsNoOtherEnemy(int face) {
        given("@.#.|.dr#").withFaces(face).when(WAIT).thenEvents(new PlayerWaited());
    }

    @Test
    void enemiesActInTheOrderOfTheLevel() {
        assertThat(afterWaiting(rules("@#.rr.#"), 4, 4)).isEqualTo("@#rr..#");
        assertThat(afterWaiting(rules("@#.rr.#"), 2, 2)).isEqualTo("@#.r.r#");
        assertThat(afterWaiting(rules("@#r.r#"), 2, 4)).isEqualTo("@#.rr#");
    }

    @Test
    void aCrowdFollowsTheSameRulesAsAFew() {
        DungeonRules rules = rules("@#." + "r".repeat(60) + ".#|r.r");
        int[] faces = new int[62];
        Arrays.fill(faces, 4);
        faces[60] = 2;
        assertThat(afterWaiting(rules, faces)).startsWith("@#" + "r".repeat(60) + "..#|.rr.");
    }

    @ParameterizedTest
    @CsvSource({
        "@.s.#, @..s#",
        "@..s.#, @..s.#",
        "#.s@, #s.@",
        "@|s|.|#, @|.|s|#",
        "#|.|s|.|@, #|s|.|.|@",
        "@..#|.s..|...#, @..#|..s.|...#",
        "#.s.|...@, #s..|...@",
        "@...#|..s..|....#, @...#|..s..|....#",
        "@s#|..#, @s#|..#",
        "@sd|..#, @sd|..#"
    })
    void aSnakeWithinTwoCellsStepsStraightAwayOrStays(String before, String after) {
        assertThat(afterWaiting(rules(before))).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource({
        "@....z, @...z",
        "@.....z, @.....z",
        "z..@, .z.@",
        "@..#|....|..z#, @..#|....|.z.#",
        "@.#|...|.z#, @.#|.z.|..#",
        "z.#|...|.@#, ..#|z..|.@#",
        "@..#|.#z., @.z#|.#..",
        "z#|..|.@, .#|z.|.@",
        "z.#|#..|.@#, .z#|#..|.@#",
        "...#|@#z.|...#, ...#|@#z.|...#",
        ".@#|.#.|.z#, .@#|.#.|.z#"
    })
    void aZombieWithinFiveCellsStepsCloserByEitherAxis(String before, String after) {
        assertThat(afterWaiting(rules(before))).isEqualTo(after);
    }

    @Test
    void aStandingEnemyNeverStrikesFirst() {
        given("@d").when(WAIT).thenEvents(new PlayerWaited());
    }

    @Test
    void aHostsKindHasItsOwnRange() {
        EnemyKind hound = EnemyKind.builder()
                .glyph("h")
                .behaviour(Behaviour.CHASE)
                .range(8)
                .build();
        DungeonRules rules = DungeonRules.of(config("h.......@........h")
                .enemyKinds(Presets.KINDS.put("hound", hound))
                .build());
        assertThat(afterWaiting(rules)).isEqualTo(".h......@........h");
    }
}
