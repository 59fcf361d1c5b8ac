package games.referee.tank;

import static games.referee.tank.Bounds.assertRange;
import static games.referee.tank.Bounds.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class TankConfigTest {
    private static final int MILLION = 1_000_000;
    private static final TankLevel BARE = TankLevel.of("%...");

    private static TankConfig.Builder config() {
        return TankConfig.builder().levels(Vector.of(BARE));
    }

    @Test
    void aFreshConfigHasTheDefaults() {
        assertThat(PowerUpConfig.builder().build().points()).isEqualTo(500);
        assertThat(WaveConfig.builder().build().minDistance()).isEqualTo(3);
    }

    @Test
    void theGamesOwnNumbersAreBounded() {
        assertRange("players", 1, 2, n -> TankConfig.builder().players(n).build());
        assertRange(
                "enemyTurnOneIn", 0, MILLION, n -> config().enemyTurnOneIn(n).build());
        assertRange("blockHits", 1, 1_000, n -> config().blockHits(n).build());
        assertRange("cornerSlide", 0, 1_000, n -> config().cornerSlide(n).build());
        assertRange("maxShells", 1, 10_000, n -> config().maxShells(n).build());
        assertRange("ticksPerSecond", 1, 1_000, n -> config().ticksPerSecond(n).build());
        assertRange("shellSize", 2, 80, 2, n -> config().shellSize(n).build());
        assertRefused("shellSize", () -> config().shellSize(9).build());
        assertRefused("tankSize", () -> config().tankSize(102).build());
        assertRefused("cellSize", () -> config().cellSize(1_002).build());
    }

    @Test
    void theTanksNumbersAreBounded() {
        assertRange("lives", 1, MILLION, n -> PlayerConfig.builder().lives(n).build());
        assertRange("hp", 1, 1_000, n -> PlayerConfig.builder().hp(n).build());
        assertRange("speed", 0, 1_000, n -> PlayerConfig.builder().speed(n).build());
        assertRange(
                "shellSpeed",
                1,
                20_000,
                n -> PlayerConfig.builder().shellSpeed(n).build());
        assertRange(
                "reloadTicks",
                1,
                MILLION,
                n -> PlayerConfig.builder().reloadTicks(n).build());
        assertRange(
                "respawnTicks",
                1,
                MILLION,
                n -> PlayerConfig.builder().respawnTicks(n).build());
        assertRange(
                "shieldTicks",
                0,
                MILLION,
                n -> PlayerConfig.builder().shieldTicks(n).build());
        assertRange("hp", 1, 1_000, n -> EnemyKind.builder().hp(n).build());
        assertRange("speed", 0, 1_000, n -> EnemyKind.builder().speed(n).build());
        assertRange(
                "shellSpeed", 1, 20_000, n -> EnemyKind.builder().shellSpeed(n).build());
        assertRange(
                "reloadTicks",
                1,
                MILLION,
                n -> EnemyKind.builder().reloadTicks(n).build());
        assertRange("points", 0, MILLION, n -> EnemyKind.builder().points(n).build());
        assertRange("weight", 0, MILLION, n -> EnemyKind.builder().weight(n).build());
    }

    @Test
    void noTankIsFasterThanItIsLong() {
        config().player(PlayerConfig.builder().speed(80).build()).build();
        assertRefused(
                "player.speed",
                () -> config().player(PlayerConfig.builder().speed(81).build()).build());
        assertRefused(
                "enemyKinds.jet.speed",
                () -> TankConfig.standard()
                        .withEnemyKind("jet", EnemyKind.builder().speed(81).build()));
    }

    @Test
    void powerUpsAndWavesAreBounded() {
        assertRange(
                "dropOneIn",
                0,
                MILLION,
                n -> PowerUpConfig.builder().dropOneIn(n).build());
        assertRange("size", 2, 1_000, 2, n -> PowerUpConfig.builder().size(n).build());
        assertRange(
                "lifetimeTicks",
                1,
                MILLION,
                n -> PowerUpConfig.builder().lifetimeTicks(n).build());
        assertRange("points", 0, MILLION, n -> PowerUpConfig.builder().points(n).build());
        assertRange(
                "shieldTicks",
                1,
                MILLION,
                n -> PowerUpConfig.builder().shieldTicks(n).build());
        assertRange(
                "freezeTicks",
                1,
                MILLION,
                n -> PowerUpConfig.builder().freezeTicks(n).build());
        assertRange(
                "maxLives", 1, MILLION, n -> PowerUpConfig.builder().maxLives(n).build());
        assertRange(
                "starReloadPercent",
                1,
                100,
                n -> PowerUpConfig.builder().starReloadPercent(n).build());
        assertRange("first", 1, 2_000, n -> WaveConfig.builder().first(n).build());
        assertRange("growth", 0, 2_000, n -> WaveConfig.builder().growth(n).build());
        assertRange(
                "maxAtOnce", 1, 2_000, n -> WaveConfig.builder().maxAtOnce(n).build());
        assertRange(
                "arrivalTicks",
                1,
                MILLION,
                n -> WaveConfig.builder().arrivalTicks(n).build());
        assertRange(
                "breakTicks",
                1,
                MILLION,
                n -> WaveConfig.builder().breakTicks(n).build());
        assertRange(
                "minDistance", 0, 200, n -> WaveConfig.builder().minDistance(n).build());
    }

    @Test
    void theGeneratorIsBoundedAndHasRoom() {
        assertRange("width", 1, 200, n -> GeneratorConfig.builder().width(n).build());
        assertRange("height", 1, 200, n -> GeneratorConfig.builder().height(n).build());
        assertRange("empty", 0, MILLION, n -> GeneratorConfig.builder().empty(n).build());
        assertRange(
                "destructible",
                0,
                MILLION,
                n -> GeneratorConfig.builder().destructible(n).build());
        assertRange(
                "indestructible",
                0,
                MILLION,
                n -> GeneratorConfig.builder().indestructible(n).build());
        assertRange("water", 0, MILLION, n -> GeneratorConfig.builder().water(n).build());
        assertRange(
                "minEnemies",
                1,
                2_000,
                n -> GeneratorConfig.builder().minEnemies(n).maxEnemies(2_000).build());
        assertRange(
                "maxEnemies",
                3,
                2_000,
                n -> GeneratorConfig.builder().maxEnemies(n).build());
        assertRefused(
                "empty",
                () -> GeneratorConfig.builder()
                        .empty(0)
                        .destructible(0)
                        .indestructible(0)
                        .water(0)
                        .build());
        TankConfig full = config().mode(TankMode.RANDOM)
                .generator(GeneratorConfig.builder().width(7).height(1).build())
                .build();
        assertRefused("generator", () -> full.toBuilder().players(2).build());
    }

    @Test
    void kindsHavePlainNamesAFixedOrderAndSomeWeight() {
        EnemyKind kind = EnemyKind.builder().build();
        TankConfig small = config().build();
        small.withEnemyKind("az-09" + "k".repeat(75), kind);
        Vector.of("", "Big", "two words", "k".repeat(81))
                .forEach(name -> assertRefused("enemyKinds", () -> small.withEnemyKind(name, kind)));
        assertRange(
                "enemyKinds",
                1,
                100,
                n -> config().enemyKinds(Vector.range(0, n).toSortedMap(i -> "k" + i, unused -> kind))
                        .build());
        assertRefused(
                "enemyKinds",
                () -> config().enemyKinds(
                                TreeMap.of("idle", kind.toBuilder().weight(0).build()))
                        .build());
        assertRefused(
                "enemyKinds",
                () -> config().enemyKinds(TreeMap.of(Comparator.<String>reverseOrder(), "a", kind, "b", kind))
                        .build());
    }

    @Test
    void levelsInCodeAreValidatedAsFilesAre() {
        assertRange("levels", 1, 100, n -> config().levels(Vector.fill(n, BARE)).build());
        assertRefused("grid", () -> TankLevel.builder().grid(Vector.of("...")).build());
        assertRefused(
                "grid[1]",
                () -> TankLevel.builder().grid(Vector.of("%..", ".o.")).build());
        assertRefused("name", () -> BARE.toBuilder().name("two\nlines").build());
        assertRefused("name", () -> BARE.toBuilder().name(" padded").build());
        assertRefused("enemies[0]", () -> BARE.withEnemies(EnemyStart.of("heavy", 0, 0)));
        assertRefused("enemies[0].kind", () -> BARE.withEnemies(EnemyStart.of("Heavy", 1, 0)));
        TankLevel exotic = BARE.withEnemies(EnemyStart.of("tiger", 1, 0));
        assertRefused(
                "levels[1].enemies[0].kind",
                () -> config().levels(Vector.of(BARE, exotic)).build());
        assertRefused("levels[0].grid", () -> config().players(2).build());
    }

    @Test
    void aLevelHasAtMost2000Enemies() {
        TankLevel.Builder wide =
                TankLevel.builder().grid(Vector.fill(11, ".".repeat(200)).append("%" + ".".repeat(199)));
        Seq<EnemyStart> crowd = Vector.range(0, 2_001).map(i -> EnemyStart.of("heavy", i % 200, i / 200));
        wide.enemies(crowd.init()).build();
        assertRefused("enemies[2000]", () -> wide.enemies(crowd).build());
    }

    @Test
    void aNullInACollectionIsRefusedWithItsKey() {
        TankConfig config = TankConfig.standard();
        TankLevel level = config.levels().head();
        assertRefused("levels", () -> config.withLevels(level, null));
        assertRefused(
                "levels",
                () -> TankConfig.random().toBuilder()
                        .levels(Vector.of(level, null))
                        .build());
        assertRefused("enemyKinds.ghost", () -> config.withEnemyKind("ghost", null));
        assertRefused("grid", () -> TankLevel.of("%...", null));
        assertRefused("enemies", () -> level.withEnemies(level.enemies().head(), null));
    }
}
