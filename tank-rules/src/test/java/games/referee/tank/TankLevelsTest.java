package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TankLevelsTest {
    static final String CROSSROADS = """
            name: Crossroads
            background: grass
            enemy: standard 1,0
            enemy: heavy 4,0 left

            .....
            .OXO.
            S.%..
            """;

    private static Either<Seq<LevelProblem>, LoadedLevels<TankConfig>> read(
            TankConfig config, Legend legend, String... texts) {
        return TankLevels.read(config, Vector.of(texts).map(text -> LevelText.of("", text.replace('|', '\n'))), legend);
    }

    private static Seq<String> warnings(TankConfig config, String... texts) {
        return read(config, Legend.STANDARD, texts).get().warnings().map(LevelProblem::toString);
    }

    private static Seq<LevelProblem> problems(String text) {
        return TankLevels.parse(text.replace('|', '\n')).getLeft();
    }

    @Test
    void aFileIsReadAndWrittenBack() {
        TankLevel level = TankLevels.parse(CROSSROADS).get();
        assertThat(level)
                .isEqualTo(TankLevel.builder()
                        .name("Crossroads")
                        .background(Background.GRASS)
                        .grid(Vector.of(".....", ".OXO.", "S.%.."))
                        .enemies(Vector.of(
                                EnemyStart.of("standard", 1, 0), EnemyStart.of("heavy", 4, 0, Direction.LEFT)))
                        .build());
        assertThat(TankLevels.write(level)).isEqualTo(CROSSROADS);
        assertThat(TankLevels.read(CROSSROADS.getBytes(StandardCharsets.UTF_16)).get())
                .isEqualTo(level);
        assertThat(TankLevels.read(new byte[] {0, 1, 2}).getLeft()).hasSize(1);
        assertThat(TankLevelSummary.of(level))
                .extracting(
                        TankLevelSummary::width,
                        TankLevelSummary::height,
                        TankLevelSummary::blocks,
                        TankLevelSummary::enemies)
                .containsExactly(5, 3, new TankLevelSummary.Blocks(2, 1, 1), TreeMap.of("heavy", 1, "standard", 1));
    }

    @Test
    void theSameLevelComesHoweverItWasTypedOrSaved() {
        String untidy =
                "\n\nBOX OF ROCKS\n  Name :  Crossroads\t\nBACKGROUND:Grass\n\nenemy:\tStandard  1 , 0 DOWN\nenemy: heavy 4, 0 left\n\t.....\t\n    .oxo.  \n s.%..\n\n";
        for (var charset : Vector.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
            LevelText text = LevelText.decode(
                            "a.txt", untidy.replace("\n", "\r\n").getBytes(charset))
                    .get();
            var loaded = TankLevels.read(TankConfig.standard(), Vector.of(text), Legend.STANDARD)
                    .get();
            assertThat(loaded.config().levels())
                    .containsExactly(TankLevels.parse(CROSSROADS).get());
            assertThat(loaded.warnings().map(LevelProblem::toString))
                    .containsExactly("a.txt, line 3, column 1: Skipped the title 'BOX OF ROCKS'.");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '"',
            value = {
                "\"\" ~ 1 ~ 1 ~ no grid",
                "name: Empty ~ 1 ~ 1 ~ no grid",
                "%....|....|..... ~ 2 ~ 5 ~ length is 4, but the grid's width is 5",
                "%.....|.....|..... ~ 1 ~ 6 ~ length is 6",
                "%....||..... ~ 2 ~ 1 ~ length is 0",
                "%....|  ..?.. ~ 2 ~ 5 ~ Unknown glyph '?'",
                "%....|.. .. ~ 2 ~ 3 ~ Unknown glyph ' '",
                "%....|..\t.. ~ 2 ~ 3 ~ A tab",
                "%....|.🙂... ~ 2 ~ 2 ~ (U+1F642)",
                "Hall|.....|..... ~ 2 ~ 1 ~ no '%'",
                "%...%|..%.. ~ 2 ~ 3 ~ third '%'",
                "%..X. ~ 1 ~ 1 ~ need 3 empty cells that the player can reach, and the grid has 2",
                "enemy: tiger 1,0|%. ~ 1 ~ 8 ~ 'tiger' is not one of heavy, rapid, standard, strong",
                "enemy: t_ger 1,0|%. ~ 1 ~ 8 ~ 't_ger' is not one of",
                "enemy: heavy 1,0|%O ~ 1 ~ 14 ~ on a block",
                "enemy: heavy 1,0|%S ~ 1 ~ 14 ~ on water",
                "enemy: heavy 0,0|%. ~ 1 ~ 14 ~ spawn point",
                "enemy: heavy 2,0|%. ~ 1 ~ 14 ~ off the field, which runs from 0,0 to 1,0",
                "enemy: heavy 1,-1|%. ~ 1 ~ 14 ~ off the field",
                "enemy: heavy 1,0|enemy: rapid 1,0|%. ~ 2 ~ 14 ~ on another enemy",
                "enemy: heavy one,0|%... ~ 1 ~ 14 ~ column 'one' is not a whole number from 0 to 199",
                "enemy: heavy 1,0 north|%... ~ 1 ~ 18 ~ 'north' is not one of up, right, down, left",
                "enemy: heavy 1 0 up|%... ~ 1 ~ 8 ~ KIND COLUMN,ROW",
                "enemy: heavy 1,|%... ~ 1 ~ 8 ~ KIND COLUMN,ROW",
                "enemy: heavy 1,0 up fast|%... ~ 1 ~ 8 ~ KIND COLUMN,ROW",
                "enmy: heavy 1,0|%... ~ 1 ~ 1 ~ Did you mean 'enemy'?",
                "enemies: 4|%... ~ 1 ~ 1 ~ 'enemies' is not name, background or enemy",
                "background: sand|%... ~ 1 ~ 13 ~ 'sand' is not one of dirt, grass, rocks",
                "name: A|name: B|%... ~ 2 ~ 1 ~ given twice",
                "name: A\u001bB|%... ~ 1 ~ 7 ~ no control characters",
                "%...||enemy: heavy 1,0 ~ 3 ~ 1 ~ belongs above the grid"
            })
    void eachErrorNamesItsPlaceAndCause(String text, int line, int column, String cause) {
        assertThat(problems(text)).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains(cause);
            assertThat(new Position(problem.column(), problem.line())).isEqualTo(new Position(column, line));
        });
    }

    @Test
    void aFirstRowWithASlipInItIsNoTitle() {
        assertThat(problems("XabX|%...").map(LevelProblem::column)).containsExactly(2, 3);
        assertThat(problems("..ab.|%...|....").map(LevelProblem::line)).containsOnly(1);
        assertThat(warnings(TankConfig.standard(), "Hall|%...")).hasSize(1);
    }

    @Test
    void allProblemsAreReportedInOrderAndRepeatsAreCounted() {
        assertThat(problems("enemy: tiger 9,9|background: sand|..?").map(LevelProblem::line))
                .containsExactly(1, 1, 2, 3, 3);
        assertThat(problems("%" + "?".repeat(150)).single().message()).endsWith("149 more places.");
    }

    @Test
    void theLimitsAreExact() {
        String row = ".".repeat(200);
        assertThat(TankLevels.parse("%" + row.substring(1)).isRight()).isTrue();
        assertThat(TankLevels.parse("%" + "\n.".repeat(199)).isRight()).isTrue();
        assertThat(problems("%" + row).head()).hasToString("line 1, column 201: A row has at most 200 cells.");
        assertThat(problems("%" + "|.".repeat(200)).head())
                .hasToString("line 201, column 1: A grid has at most 200 rows.");
        assertThat(TankLevels.parse("name: " + "n".repeat(80) + "\n%...").isRight())
                .isTrue();
        assertThat(problems("name: " + "n".repeat(81) + "|%...").head().message())
                .contains("at most 80");
        assertThat(read(TankConfig.standard(), Legend.STANDARD).getLeft().head().message())
                .contains("1 to 100 levels");
        assertThat(read(
                                TankConfig.standard(),
                                Legend.STANDARD,
                                Vector.fill(100, "%...").toJavaArray(String[]::new))
                        .isRight())
                .isTrue();
        assertThat(read(
                                TankConfig.standard(),
                                Legend.STANDARD,
                                Vector.fill(101, "%...").toJavaArray(String[]::new))
                        .isLeft())
                .isTrue();
    }

    @Test
    void aLegendGivesOtherGlyphsAMeaning() {
        Legend legend = Legend.parse("#=indestructible,@=spawn,x=water").get();
        assertThat(read(TankConfig.standard(), legend.ignoringUnknown(), "@?. #x")
                        .get()
                        .config()
                        .levels()
                        .head()
                        .grid())
                .containsExactly("%...XS");
        assertThat(read(TankConfig.standard(), Legend.parse("G=lava").get(), "%..G")
                        .getLeft()
                        .head()
                        .message())
                .contains("'lava' is not one of");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "enemy: heavy 2,0|%X. ~ 1",
                "enemy: heavy 1,1|%X|X. ~ 1",
                "enemy: heavy 2,0|%O. ~ 0",
                "enemy: heavy 3,0|%SO. ~ 0",
                "enemy: heavy 2,1|%S.|XX. ~ 0",
                "enemy: heavy 2,1|%SS|XX. ~ 1",
                "enemy: turret 2,1|%S.|XX. ~ 1",
                "enemy: turret 2,0|%S. ~ 0"
            })
    void anEnemyThatCanBeNeitherReachedNorShotIsAWarning(String text, int count) {
        assertThat(warnings(Arena.CALM, text))
                .hasSize(count)
                .allMatch(warning -> warning.matches("line 1, column 1.: .*neither reached nor shot."));
    }

    @Test
    void filesReplaceTheLevelsAndKeepTheRest() {
        TankConfig random = TankConfig.random().toBuilder().players(2).build();
        TankConfig loaded =
                read(random, Legend.STANDARD, CROSSROADS, "%....").get().config();
        assertThat(loaded).extracting(TankConfig::mode, TankConfig::players).containsExactly(TankMode.CAMPAIGN, 2);
        assertThat(loaded.levels().map(TankLevel::name)).containsExactly("Crossroads", "");
        assertThat(read(random, Legend.STANDARD, "enemy: heavy 1,0|%.")
                        .getLeft()
                        .head()
                        .message())
                .contains("no room for player two");
        assertThat(warnings(TankConfig.survival(), CROSSROADS, "%"))
                .hasSize(2)
                .allMatch(warning -> warning.contains("Survival"));
    }
}
