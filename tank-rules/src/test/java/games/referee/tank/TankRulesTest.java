package games.referee.tank;

import static games.referee.core.grid.Direction.DOWN;
import static games.referee.core.grid.Direction.LEFT;
import static games.referee.core.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Status;
import games.referee.core.Transition;
import games.referee.core.grid.Position;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelText;
import games.referee.testkit.Golden;
import games.referee.testkit.Purity;
import games.referee.testkit.Scenario;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TankRulesTest {
    private static final TankAction WAIT = new TankAction.Tick(TankInput.IDLE);
    private static final TankAction PAUSE = new TankAction.Pause();
    private static final TankAction RESUME = new TankAction.Resume();
    private static final TankAction QUIT = new TankAction.Quit();
    private static final TankLevel SMALL = TankLevel.builder()
            .name("Small")
            .background(Background.ROCKS)
            .grid(Vector.of("%.O."))
            .enemies(Vector.of(EnemyStart.of("heavy", 3, 0, LEFT)))
            .build();

    private static Arena lastEnemyAboutToFall(String... rows) {
        return new Arena(rows).target(250, 50).ownShell(250, 50, UP, 1).withoutKeeper();
    }

    @Test
    void aGameStartsWithEveryTankInPlace() {
        TankRules rules = TankRules.of(
                TankConfig.builder().players(2).levels(Vector.of(SMALL)).build());
        Transition<TankState, TankEvent> start = rules.start(Rng.faces());
        assertThat(start.events())
                .containsExactly(
                        new TankEvent.GameStarted(TankMode.CAMPAIGN, 2),
                        new TankEvent.LevelStarted(1, "Small", Background.ROCKS),
                        new TankEvent.PlayerSpawned(1, 50, 50, 3),
                        new TankEvent.PlayerSpawned(2, 150, 50, 3),
                        new TankEvent.EnemySpawned(3, "heavy", 350, 50, LEFT, 4));
        assertThat(rules.view(start.state()).enemies().head().reloadTicks()).isEqualTo(100);
        assertThat(rules.legalActions(start.state())).hasSize(102).doesNotHaveDuplicates();
    }

    @Test
    void theViewShowsWhatAStatusBarNeeds() {
        Arena arena = new Arena("%O.")
                .set(b -> b.level(2).tick(179).score(40).paused(true).freezeTicks(5));
        TankView view = arena.rules().view(arena.state());
        assertThat(view)
                .extracting(
                        TankView::level,
                        TankView::levelName,
                        TankView::tick,
                        TankView::elapsedSeconds,
                        TankView::score,
                        TankView::enemiesLeft,
                        TankView::paused,
                        TankView::freezeTicks)
                .containsExactly(2, "Two Fords", 179, 2, 40, 1, true, 5);
        assertThat(arena.state())
                .extracting(TankState::level, TankState::tick, TankState::score, TankState::paused)
                .containsExactly(2, 179, 40, true);
    }

    @Test
    void whilePausedATickChangesNothing() {
        TankRules rules = TankRules.standard();
        var paused = Scenario.givenNewGame(rules, Rng.seeded(1))
                .withFaces()
                .when(PAUSE)
                .thenEvents(new TankEvent.Paused());
        assertThat(rules.legalActions(paused.state()))
                .hasSize(12)
                .contains(RESUME, QUIT, WAIT)
                .doesNotContain(PAUSE);
        paused.and().when(new TankAction.Tick(Arena.UP.firing())).thenEvents().thenState(paused.state());
        paused.and().when(PAUSE).thenRejected("already-paused");
        paused.and()
                .when(RESUME)
                .thenEvents(new TankEvent.Resumed())
                .thenState(rules.start(Rng.seeded(1)).state())
                .and()
                .when(RESUME)
                .thenRejected("not-paused");
    }

    @Test
    void quittingAbandonsTheGameEvenWhilePaused() {
        Scenario.givenNewGame(TankRules.standard(), Rng.seeded(1))
                .after(PAUSE)
                .when(QUIT)
                .thenEvents(new TankEvent.GameAbandoned(0))
                .thenStatus(Status.ABANDONED)
                .thenStateSatisfies(state -> assertThat(state.paused()).isFalse())
                .and()
                .when(WAIT)
                .thenRejected("game-over");
    }

    @Test
    void aGameForOneRefusesASecondInput() {
        Scenario.givenNewGame(TankRules.standard(), Rng.seeded(1))
                .when(new TankAction.Tick(TankInput.IDLE, TankInput.FIRE))
                .thenRejected("no-second-player");
    }

    @Test
    void livesAndScoreCarryOverToTheNextLevelAndNothingElseDoes() {
        Arena arena = lastEnemyAboutToFall("%.......%")
                .config(b -> b.levels(Vector.of(SMALL, SMALL)))
                .set(b -> b.freezeTicks(50).score(7))
                .player(1, b -> b.lives(2).star(true).reloadTicks(9).facing(DOWN))
                .player(2, b -> b.lives(0).hp(0))
                .powerUp(PowerUpKind.LIFE, 450, 50)
                .hostileShell(550, 50, LEFT, 1);
        assertThat(arena.idle(1).drop(2))
                .containsExactly(
                        new TankEvent.LevelCleared(1),
                        new TankEvent.LevelStarted(2, "Small", Background.ROCKS),
                        new TankEvent.PlayerSpawned(1, 50, 50, 2),
                        new TankEvent.EnemySpawned(100, "heavy", 350, 50, LEFT, 4));
        assertThat(arena.now())
                .isEqualTo(TankSnapshot.builder()
                        .level(2)
                        .tick(1)
                        .score(107)
                        .nextId(101)
                        .background(Background.ROCKS)
                        .grid(SMALL.grid())
                        .players(Vector.of(
                                PlayerTank.builder()
                                        .x(50)
                                        .y(50)
                                        .lives(2)
                                        .shieldTicks(150)
                                        .spawn(new Position(0, 0))
                                        .build(),
                                PlayerTank.builder()
                                        .id(2)
                                        .x(150)
                                        .y(50)
                                        .lives(0)
                                        .hp(0)
                                        .spawn(new Position(1, 0))
                                        .build()))
                        .enemies(Vector.of(EnemyTank.builder()
                                .id(100)
                                .kind("heavy")
                                .x(350)
                                .y(50)
                                .facing(LEFT)
                                .hp(4)
                                .reloadTicks(100)
                                .build()))
                        .build());
    }

    @Test
    void theLastLevelWins() {
        Arena campaign = lastEnemyAboutToFall("%..").set(b -> b.level(5));
        assertThat(campaign.idle(1)).endsWith(new TankEvent.LevelCleared(5), new TankEvent.GameWon(100));
        assertThat(campaign.rules().status(campaign.state())).isEqualTo(Status.WON);
        assertThat(lastEnemyAboutToFall("%..")
                        .config(b -> b.mode(TankMode.RANDOM))
                        .idle(1))
                .endsWith(new TankEvent.GameWon(100));
    }

    @Test
    void ifTheLastEnemyAndTheLastLifeGoInOneTickTheGameIsLost() {
        Arena arena = lastEnemyAboutToFall("%..")
                .set(b -> b.level(5))
                .player(1, b -> b.lives(1))
                .hostileShell(60, 50, LEFT, 1);
        assertThat(arena.idle(1)).endsWith(new TankEvent.GameLost(100)).doesNotContain(new TankEvent.LevelCleared(5));
    }

    @Test
    void aGameIsDrawnBeforeItsClockOrItsIdsWrap() {
        Arena old = new Arena("%").set(b -> b.tick(1_999_999_998));
        assertThat(old.idle(1)).isEmpty();
        assertThat(old.idle(1)).containsExactly(new TankEvent.GameDrawn(0));
        assertThat(old.rules().status(old.state())).isEqualTo(Status.DRAWN);
        assertThat(new Arena("%").set(b -> b.nextId(1_999_999_999)).tick(TankInput.FIRE))
                .endsWith(new TankEvent.GameDrawn(0));
    }

    @Test
    void theCampaignHasFiveSoundLevelsOfRisingDifficulty() {
        TankConfig config = TankConfig.standard();
        Seq<Integer> hits = config.levels()
                .map(level -> level.enemies()
                        .foldLeft(
                                0,
                                (sum, enemy) -> sum
                                        + config.enemyKinds()
                                                .get(enemy.kind())
                                                .get()
                                                .hp()));
        assertThat(hits.toJavaList()).hasSize(5).isSorted().doesNotHaveDuplicates();
        var loaded = TankLevels.read(
                        config,
                        config.levels().map(level -> LevelText.of("", TankLevels.write(level))),
                        Legend.STANDARD)
                .get();
        assertThat(loaded.config()).isEqualTo(config);
        assertThat(loaded.warnings()).isEmpty();
    }

    @Test
    void theServiceLoaderFindsIt() {
        assertThat(RuleSet.discover().map(RuleSet::id)).containsExactly("tank");
        assertThat(TankRules.ruleSet().presets().keysIterator().toList())
                .containsExactly("campaign", "random", "survival", "versus");
    }

    @Test
    void theRandomBotTriesEveryInputButNeitherPausesNorQuits() {
        var game = TankRules.ruleSet().game(TankConfig.standard());
        var bot = game.bot("random").get();
        var running = game.start(1);
        var paused = running.play(new TankAction.Pause()).get();

        assertThat(Vector.range(0, 200)
                        .map(seed ->
                                bot.decide(running.state(), Rng.seeded(seed)).action())
                        .distinct())
                .hasSize(10)
                .allMatch(TankAction.Tick.class::isInstance);
        assertThat(bot.decide(paused.state(), Rng.seeded(1)).action()).isEqualTo(new TankAction.Resume());
    }

    @Test
    void theRulesArePure() {
        Purity.check("games.referee.tank");
    }

    @Test
    void theGoldenPlaythroughIsUnchanged() {
        TankConfig config = TankConfig.random().toBuilder().players(2).build();
        Golden.of(TankRules.ruleSet().game(config), 7)
                .commands("tick 30 up fire / left", "tanks", "pause", "tick up", "pause", "resume", "tick sideways")
                .playedBy("hunter", 2_000)
                .check(Path.of("src/test/resources/playthrough.txt"));
    }
}
