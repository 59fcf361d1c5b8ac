package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayDeque;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratedFloorsTest {
    private static final boolean IS_SLOW = Boolean.getBoolean("referee.slow");
    private static final DungeonRules RULES = DungeonRules.of(DungeonConfig.generatedFloors());

    private static Seq<DungeonLevel> floors(DungeonRules rules, long seed) {
        return rules.snapshot(rules.start(Rng.seeded(seed)).state()).levels();
    }

    /** Walks the level's text, so that it shares no code with the generator. */
    private static String reachable(DungeonLevel level, String barriers) {
        char[][] rows = level.rows().map(String::toCharArray).toJavaArray(char[][]::new);
        int entrance = level.rows().indexWhere(row -> row.contains("@") || row.contains("<"));
        String row = level.rows().get(entrance);
        ArrayDeque<Position> next = new ArrayDeque<>();
        next.add(new Position(Math.max(row.indexOf('@'), row.indexOf('<')), entrance));
        StringBuilder met = new StringBuilder();
        while (!next.isEmpty()) {
            Position cell = next.remove();
            char glyph = rows[cell.y()][cell.x()];
            rows[cell.y()][cell.x()] = '#';
            if (barriers.indexOf(glyph) == -1) {
                met.append(glyph);
                // A step onto stairs leaves the floor.
                if (met.length() == 1 || (glyph != '<' && glyph != '>')) {
                    List.of(Direction.values()).forEach(way -> next.add(cell.step(way)));
                }
            }
        }
        return met.toString();
    }

    private static void assertFinishable(DungeonLevel level) {
        String text = level.toString();
        assertThat(text.indexOf('=')).isEqualTo(text.lastIndexOf('='));
        assertThat(reachable(level, "#=")).as(text).contains(text.contains("=") ? "(" : ">");
        assertThat(reachable(level, "#"))
                .as(text)
                .contains(">")
                .hasSameSizeAs(text.replace("#", "").replace("\n", ""));
    }

    @Test
    void everyFloorCanBeFinished() {
        for (int seed = 0; seed < (IS_SLOW ? 10_000 : 200); seed++) {
            assertThat(floors(RULES, seed)).hasSize(5).allSatisfy(GeneratedFloorsTest::assertFinishable);
        }
    }

    @ParameterizedTest
    @CsvSource({"26,6,0", "26,6,1000", "38,11,5", "200,6,5", "26,200,5", "200,200,1000"})
    void soCanThoseOfAnySizeAndCrowding(int width, int height, int things) {
        GeneratorConfig generator = GeneratorConfig.builder()
                .floors(4)
                .width(width)
                .height(height)
                .enemies(things)
                .traps(things)
                .items(things)
                .build();
        floors(DungeonRules.of(RULES.config().toBuilder().generator(generator).build()), 1)
                .forEach(GeneratedFloorsTest::assertFinishable);
    }

    @Test
    void theSeedDecidesTheFloorsAndTheyGetHarder() {
        assertThat(floors(RULES, 1)).isEqualTo(floors(RULES, 1)).doesNotContainAnyElementsOf(floors(RULES, 2));
        Seq<String> floors = floors(RULES, 1).map(DungeonLevel::toString);
        assertThat(floors.map(floor -> floor.replaceAll("[^rszhO]", "").length()))
                .containsExactly(4, 6, 8, 10, 12);
        assertThat(floors.map(floor -> floor.replaceAll("[^^]", "").length())).containsExactly(2, 3, 4, 5, 6);
        assertThat(floors.head()).doesNotContain("h", "s", "O");
        assertThat(floors.mkString()).contains("+", "=", "h", "O");
    }

    @Test
    void theExplorerFinishesEveryGameAndWinsSome() {
        int games = IS_SLOW ? 500 : 12;
        Seq<Status> endings = List.range(0, games)
                .map(seed -> Match.start(RULES, seed)
                        .keepingNoHistory()
                        .playOut(RULES.explorer(), seed, 5_000)
                        .get()
                        .status());
        assertThat(endings).allMatch(Status::isOver);
        assertThat(100 * endings.count(Status.WON::equals) / games).isBetween(30, 80);
    }

    @Test
    void aSnapshotHoldsTheFloorsAndMustHaveThemAll() {
        DungeonState state =
                Match.start(RULES, 3).playOut(RULES.explorer(), 3, 300).get().state();
        DungeonSnapshot snapshot = RULES.snapshot(state);
        assertThat(RULES.restore(snapshot)).isEqualTo(state);
        assertRefused(
                "levels",
                () -> RULES.restore(
                        snapshot.toBuilder().levels(snapshot.levels().tail()).build()));
    }
}
