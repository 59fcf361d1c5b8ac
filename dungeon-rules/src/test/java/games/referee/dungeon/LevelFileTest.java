package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.config;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Position;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LevelFileTest {
    private static final String CAVE = " ####\n#@ r##\n#  s $#\n ######";

    private static Either<Seq<LevelProblem>, LoadedLevels<DungeonConfig>> read(Legend legend, String... files) {
        Seq<LevelText> texts = List.of(files).zipWithIndex((text, i) -> LevelText.of("f" + (i + 1), text));
        return DungeonLevels.read(config("@").build(), texts, legend);
    }

    private static Seq<String> problems(String... files) {
        return read(Legend.STANDARD, files).getLeft().map(LevelProblem::toString);
    }

    private static Seq<String> warnings(String... files) {
        return read(Legend.STANDARD, files).get().warnings().map(LevelProblem::toString);
    }

    private static Legend legend(String text) {
        return Legend.parse(text).get();
    }

    private static Either<Seq<LevelProblem>, DungeonLevel> level(String text, Legend legend) {
        return DungeonLevels.read(text.getBytes(StandardCharsets.UTF_8), DungeonConfig.standard(), legend);
    }

    @Test
    void theSummaryCountsWhatIsThere() {
        Seq<Object> summaries =
                read(Legend.STANDARD, CAVE + "\n rr>", "<d").get().summaries();
        DungeonLevelSummary first = (DungeonLevelSummary) summaries.head();
        assertThat(List.of(first.width(), first.height(), first.walls())).containsExactly(7, 5, 15);
        assertThat(first.enemies()).isEqualTo(TreeMap.of("rat", 3, "snake", 1));
        assertThat(first.items()).isEqualTo(TreeMap.of("gold", 1));
        assertThat(first.player()).containsExactly(new Position(1, 1));
        assertThat(((DungeonLevelSummary) summaries.last()).player()).isEmpty();
    }

    @Test
    void theSameLevelComesHoweverItWasSaved() {
        Seq<String> texts = List.of(
                CAVE + "\n",
                "\ufeff" + CAVE,
                CAVE.replace("\n", "\r\n"),
                CAVE.replace("\n", "\r"),
                CAVE.replace("\n", "      \n"),
                CAVE.replace(' ', '\u00a0'),
                CAVE.replace(' ', '.'),
                "\n  \n" + CAVE + "\n   \n\n",
                CAVE.toUpperCase(Locale.ROOT),
                "Level 1: the cave\nby me@home\n\n" + CAVE);
        Seq<byte[]> files = texts.map(text -> text.getBytes(StandardCharsets.UTF_8))
                .append(CAVE.getBytes(StandardCharsets.UTF_16))
                .append(("\ufeff" + CAVE).getBytes(StandardCharsets.UTF_16LE))
                .append(("Källare\n" + CAVE.replace(' ', '\u00a0')).getBytes(Charset.forName("windows-1252")));
        assertThat(files.map(file -> DungeonLevels.read(file).get())).containsOnly(DungeonLevel.of(CAVE));
    }

    @Test
    void aTitleIsReportedAndDoesNotShiftLineNumbers() {
        assertThat(warnings("\n  The cave\n\n" + CAVE))
                .containsExactly("f1, line 2, column 1: Skipped the title 'The cave'.");
        assertThat(problems("The cave\n\n#@G").single()).startsWith("f1, line 3, column 3: Unknown glyph 'G'.");
    }

    @Test
    void aRowOfTheMapIsNotTakenForATitle() {
        assertThat(level("rs RS\n@", Legend.STANDARD).get().height()).isEqualTo(2);
        assertThat(problems("Title\n@ go\n###")).hasSize(2).allMatch(problem -> problem.contains("line 2"));
        assertThat(problems("#Go\n@")).hasSize(2);
    }

    @Test
    void aTopWallInAnUnknownLetterIsNotTakenForATitle() {
        String room = "XXXXX\nX@ rX\nXXXXX";

        assertThat(problems("Cellar\n" + room).single())
                .startsWith("f1, line 2, column 1: Unknown glyph 'X'.")
                .endsWith("11 more places.");
        assertThat(level(room, Legend.STANDARD.ignoringUnknown()).get().height())
                .isEqualTo(3);
        assertThat(warnings("III\n" + CAVE)).containsExactly("f1, line 1, column 1: Skipped the title 'III'.");
        assertThat(warnings("III\n\n" + CAVE)).hasSize(1);
        assertThat(warnings("ruins\n#@r")).hasSize(1);
    }

    @Test
    void anUnknownGlyphIsNamedOnceWithItsPlaceAndTheWaysOut() {
        assertThat(problems("#@ G\n#🐉¥G G¥"))
                .hasSize(3)
                .startsWith(
                        "f1, line 1, column 4: Unknown glyph 'G'. Give it a meaning in a legend, as in 'G=NAME',"
                                + " or ignore unknown glyphs to read it as floor. The names are armor, door, down, dummy, floor, food,"
                                + " gold, key, locked-door, open-door, player, potion, rat, snake, trap, up, wall, weapon, zombie. The same goes for 2 more places.")
                .anyMatch(problem -> problem.startsWith("f1, line 2, column 2: Unknown glyph '🐉' (U+1F409)."))
                .anyMatch(problem -> problem.matches(".*column 3: Unknown glyph '¥' \\(U\\+00A5\\).* 1 more place\\."));
        assertThat(problems("@\033").single()).contains("<U+001B>").doesNotContain("\033");
    }

    @Test
    void aProblemThatRepeatsIsCounted() {
        assertThat(problems("@@@@").single()).contains("column 2").endsWith("The same goes for 2 more places.");
        assertThat(problems("@\u0080").single()).contains("(U+0080)");
    }

    @Test
    void aFloodOfUnknownGlyphsIsCutShort() {
        Seq<String> problems =
                problems("#@" + List.range(0, 300).map(i -> (char) (0x4e00 + i)).mkString() + "\u4e00");
        assertThat(problems).hasSize(51);
        assertThat(problems.head()).endsWith("1 more place.");
        assertThat(problems.last()).contains("column 53: Still more", "249 more");
    }

    @Test
    void aLegendGivesGlyphsMeaningsAndOverridesTheGames() {
        assertThat(level("|&g🐉GRs", legend("|=wall,&=player,g=Rat,🐉=zombie,G=down,R=floor,s=gold"))
                        .get())
                .hasToString("#@rz> $");
        assertThat(read(legend("x=dummy"), "@x").get().config().levels().head()).hasToString("@d");
    }

    @Test
    void aLegendThatNamesNothingIsRefused() {
        assertThat(level("@G", legend("G=dwon")).getLeft().single().message())
                .contains("'dwon'", "armor, door, down, floor", "Did you mean 'down'?");
    }

    @Test
    void ignoredGlyphsAreFloorWithAWarning() {
        var loaded = read(Legend.STANDARD.ignoringUnknown(), "@*r*").get();
        assertThat(loaded.config().levels().head()).hasToString("@ r.");
        assertThat(loaded.warnings().single().message()).startsWith("Unknown glyph '*' is read as floor.");
    }

    @Test
    void whereGlyphsAreIgnoredSoAreDoorsKeysAndTrapsThatTheLegendDoesNotName() {
        assertThat(level("@+'=(^>", Legend.STANDARD).get().rows()).containsExactly("@+'=(^>");
        assertThat(level("@+'=(^>", legend("+=door").ignoringUnknown()).get().rows())
                .containsExactly("@+    >");
    }

    @Test
    void allProblemsAreReportedTogether() {
        assertThat(problems("\n#\t#>", "@ @\n@", "", "#r#")
                        .map(problem -> problem.split("[:,] ", 5))
                        .map(parts -> String.join(" ", Arrays.copyOf(parts, 4))))
                .containsExactly(
                        "f1 line 2 column 1 The first floor has no player",
                        "f1 line 2 column 2 A tab is here",
                        "f2 line 1 column 1 This floor has no stairs down",
                        "f2 line 1 column 3 A second player is here",
                        "f3 line 1 column 1 The level is empty",
                        "f4 line 1 column 1 This floor has no way in");
        assertThat(level("@\t#", legend("\t=floor").ignoringUnknown()).isLeft()).isTrue();
        assertThat(problems("Only a title").single()).contains("empty");
    }

    @Test
    void aLevelOnItsOwnNeedsOnlyAWayIn() {
        assertThat(level("<", Legend.STANDARD).isRight()).isTrue();
        assertThat(level("#", Legend.STANDARD).getLeft().single().message()).contains("no way in");
        assertThat(DungeonLevels.read(new byte[] {'@', 0}).getLeft().single().message())
                .contains("not plain text");
    }

    @Test
    void sizesAreBoundedExactly() {
        assertThat(level("@" + "#".repeat(1_999), Legend.STANDARD).get().width())
                .isEqualTo(2_000);
        assertThat(problems("@" + "#".repeat(2_000)).single()).contains("column 2001", "too wide");
        assertThat(level("@" + "\n#".repeat(1_999), Legend.STANDARD).get().height())
                .isEqualTo(2_000);
        assertThat(problems("@" + "\n#".repeat(2_000)).single()).contains("line 2001", "too tall");
        String full = ("r".repeat(2_000) + "\n").repeat(50) + "@>";
        assertThat(problems(full + "s").single()).contains("line 51, column 3", "too many enemies");
        assertThat(problems(full, full, full, full, "@r").single()).contains("f5", "too large");
        String vast = "@" + "\n".repeat(1_999) + " ".repeat(1_999) + ">";
        assertThat(problems(vast, vast, vast, vast, "@").single()).contains("f5", "too large");
    }

    @Test
    void aDungeonHasOneToAHundredFloors() {
        assertThat(problems().single()).contains("but 0 were given");
        assertThat(read(Legend.STANDARD, List.fill(100, "@>").toJavaArray(String[]::new))
                        .isRight())
                .isTrue();
        assertThat(problems(List.fill(101, "@>").toJavaArray(String[]::new)).single())
                .contains("101");
    }

    @Test
    void aLevelThatCannotBeWonGetsAWarning() {
        assertThat(warnings("@r.>", "@#<.>#r")).isEmpty();
        assertThat(warnings("<#@>", "<r")).isEmpty();
        assertThat(warnings("\n@.#>").single()).startsWith("f1, line 2, column 4: These stairs are walled off");
        assertThat(warnings("@r#s").single()).startsWith("f1, line 1, column 4: This enemy is walled off");
        assertThat(warnings("@>", "#<").single()).startsWith("f2, line 1, column 2: With no '>' here");
    }

    @Test
    void everyWalledOffEnemyAndStairwayIsTold() {
        assertThat(warnings("#########\n#@ r  #r#\n#     ###\n#     #s#\n#     ###\n#     #r#\n#########")
                        .map(warning -> warning.split(", and", 2)[0]))
                .containsExactly(
                        "f1, line 2, column 8: This enemy is walled off at (7, 1)",
                        "f1, line 4, column 8: This enemy is walled off at (7, 3)",
                        "f1, line 6, column 8: This enemy is walled off at (7, 5)");
        assertThat(warnings("@#>#>").single()).contains("column 3", "1 more place");
    }

    @Test
    void whereASpaceIsACellBlankBordersArePartOfTheMap() {
        assertThat(level("     \n @.> \n  .\n     \n", legend(" =wall")).get().rows())
                .containsExactly("#####", "#@ >#", "## ##", "#####");
        DungeonLevel open =
                level("A cave\n\n     \n @ > \n     \n", legend(" =floor")).get();
        assertThat(List.of(open.width(), open.height())).containsExactly(5, 3);
    }

    @Test
    void aMapInAnotherFormatIsRefusedAsNoTextGrid() {
        String tiled = "<?xml version=\"1.0\"?>\n<map width=\"3\">\n1,0,1\n</map>";
        assertThat(problems(tiled).single()).contains("not a text grid");
        assertThat(level(tiled, Legend.STANDARD.ignoringUnknown())
                        .getLeft()
                        .single()
                        .message())
                .contains("not a text grid");
        assertThat(warnings("<r.@>")).isEmpty();
        assertThat(warnings("[$@>")).isEmpty();
    }

    @Test
    void rowsAsWideAsTheMapThatTouchItAreNoTitles() {
        var loaded = read(Legend.STANDARD.ignoringUnknown(), "TTTTTT\nTT..TT\n#.@.>#\n######")
                .get();
        assertThat(((DungeonLevelSummary) loaded.summaries().single()).player()).containsExactly(new Position(2, 2));
    }
}
