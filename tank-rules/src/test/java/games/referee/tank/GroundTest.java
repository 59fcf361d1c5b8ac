package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import games.referee.tank.text.Board;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Forest, ice and the base, and the level files that have them. */
class GroundTest {
    private static final String STAGE = "..#@#..\n%%...%%\n.~~.--.\n.......\n";
    private static final Legend LEGEND =
            Legend.parse("#=destructible,@=base,~=water,%=forest,-=ice").get();

    private static Either<Seq<LevelProblem>, LoadedLevels<TankConfig>> read(String text, Legend legend) {
        return TankLevels.read(TankConfig.standard(), Vector.of(LevelText.of("", text)), legend);
    }

    @Test
    void forestHidesOnlyAnEnemyThatIsWhollyUnderIt() {
        Arena arena = new Arena("%FF.F").target(200, 50).target(439, 50);
        assertThat(arena.view().enemies()).extracting(EnemyTank::id).containsExactly(4, 99);
        assertThat(arena.view().enemiesLeft()).isEqualTo(3);
        assertThat(Board.draw(arena.view(), Arena.CALM)).contains("|1^&&&&. Ev|", "&& forest");
    }

    @Test
    void forestStopsNeitherTanksNorShells() {
        Arena arena = new Arena("%FF.F").target(450, 50);
        arena.tick(30, Arena.RIGHT.firing());
        assertThat(arena.player().x()).isEqualTo(200);
        assertThat(arena.now().score()).isEqualTo(100);
        assertThat(Board.draw(arena.view(), Arena.CALM))
                .contains("under the trees, at 200,50")
                .doesNotContain("1>");
    }

    @ParameterizedTest
    @CsvSource({"%IIII,250", "%I...,200", "%IX..,160", "%.III,150"})
    void aTankSlidesUntilItsTimeOrTheIceEndsOrItIsBlocked(String row, int x) {
        Arena arena = new Arena(row);
        arena.tick(20, Arena.RIGHT);
        arena.idle(50);
        assertThat(arena.player().x()).isEqualTo(x);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 99})
    void anyonesShellDestroysTheBaseAndLosesTheGame(int owner) {
        Arena arena = new Arena("%.B").shell(owner, 190, 50, Direction.RIGHT, 16);
        assertThat(arena.idle(1))
                .containsExactly(new TankEvent.BaseDestroyed(3, 195, 50, 2, 0), new TankEvent.GameLost(0));
        assertThat(arena.status()).isEqualTo(Status.LOST);
    }

    @Test
    void aLegendNamesTheCellsAndGivesASpawnPoint() {
        LoadedLevels<TankConfig> loaded = read(STAGE, LEGEND.withSpawn(0, 3)).get();
        TankLevel level = loaded.config().levels().head();
        assertThat(level.grid()).containsExactly("..OBO..", "FF...FF", ".SS.II.", "%......");
        assertThat(TankLevelSummary.of(level).moreBlocks()).isEqualTo(TreeMap.of("forest", 4, "ice", 2, "base", 1));
        assertThat(TankLevels.parse(TankLevels.write(level)).get()).isEqualTo(level);
    }

    @ParameterizedTest
    @CsvSource({"1,2,3,is on water", "3,0,1,is on a base", "7,0,1,is off the field"})
    void aSpawnPointWhereNoTankFitsIsTheOneProblem(int column, int row, int line, String reason) {
        assertThat(read(STAGE, LEGEND.withSpawn(column, row)).getLeft())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.message()).contains(reason);
                    assertThat(problem.line()).isEqualTo(line);
                });
    }

    @Test
    void aFilesOwnSpawnPointIsKeptWithAWarning() {
        LoadedLevels<TankConfig> loaded =
                read("....%", Legend.STANDARD.withSpawn(0, 0)).get();
        assertThat(loaded.config().levels().head().grid()).containsExactly("....%");
        assertThat(loaded.warnings().head().message()).contains("0,0 is not used");
    }

    @Test
    void aTitleMayBeSpeltInGlyphs() {
        assertThat(TankLevels.parse("BOSS\n\nFFIIFF\n%.....").get().grid()).containsExactly("FFIIFF", "%.....");
    }

    @Test
    void theHunterSearchesTheForestAndSparesItsBase() {
        Arena arena = new Arena("B%...", "..F.F", "FF..F").target(450, 250).withoutKeeper();
        TankRules rules = arena.rules();
        TankState end = Match.resume(rules, arena.state(), Rng.seeded(1))
                .playOut(rules.hunter(), 1, 1_500)
                .get()
                .state();
        assertThat(end.level()).isGreaterThan(1);
    }

    @Test
    void theHunterDoesNotPeekUnderTheTrees() {
        assertThat(List.of(50, 450)
                        .map(x -> {
                            Arena arena = new Arena("F.%.F").target(x, 50).withoutKeeper();
                            return arena.rules()
                                    .hunter()
                                    .decide(arena.state(), Rng.seeded(1))
                                    .action();
                        })
                        .distinct())
                .hasSize(1);
    }
}
