package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class GeneratorProperties {
    /** Pass {@code -Dtank.levels=100000} for the full run. */
    private static final int LEVELS = Integer.getInteger("tank.levels", 1_000);

    private static final TankConfig RANDOM = TankConfig.random();

    @Example
    void standardLevelsMeetTheRulesWithTheRightShares() {
        int[] glyphs = new int[128];
        Set<Object> seen = new HashSet<>();
        for (int seed = 0; seed < LEVELS; seed++) {
            TankLevel level = TankLevels.generate(RANDOM, Rng.seeded(seed)).value();
            assertSound(level, RANDOM);
            level.grid().mkString().replace('%', '.').chars().forEach(glyph -> glyphs[glyph]++);
            seen.add(level.background());
            seen.add(level.enemies().size());
            level.enemies().forEach(enemy -> seen.add(enemy.kind()));
        }
        Seq<Double> shares = Vector.of('.', 'O', 'X', 'S').map(glyph -> glyphs[glyph] / 1.69 / LEVELS);
        if (Integer.getInteger("tank.levels") != null) {
            System.out.println("Shares of . O X S in " + LEVELS + " levels: " + shares.mkString(" "));
        }
        assertThat(shares.zipWith(Vector.of(59, 25, 10, 6), (share, aim) -> Math.abs(share - aim)))
                .allMatch(off -> off < 0.5);
        assertThat(seen)
                .containsExactlyInAnyOrder(
                        Background.DIRT,
                        Background.GRASS,
                        Background.ROCKS,
                        3,
                        4,
                        5,
                        6,
                        "standard",
                        "rapid",
                        "strong",
                        "heavy");
    }

    @Property(seed = "1", tries = 300)
    void crampedLevelsAreClearedUntilEveryEnemyCanBeReached(@ForAll("cramped") TankConfig config, @ForAll long seed) {
        Rng rng = seed % 10 == 0 ? Rng.highest() : seed % 10 == 1 ? Rng.lowest() : Rng.seeded(seed);
        TankLevel level = TankLevels.generate(config, rng).value();
        assertSound(level, config);
        assertThat(TankLevels.parse(TankLevels.write(level)).get()).isEqualTo(level);
        TankRules rules = TankRules.of(config);
        assertThat(rules.view(rules.start(rng).state()).grid()).isEqualTo(level.grid());
        if (config.generator().empty() == 0) {
            assertThat(level.grid().mkString().chars().filter(glyph -> glyph == '.'))
                    .as("no more is cleared than needed")
                    .hasSize(level.enemies().size());
        }
        Statistics.collect(config.generator().empty() == 0);
        Statistics.coverage(cleared -> cleared.check(true).count(count -> count > 30));
    }

    @Provide
    Arbitrary<TankConfig> cramped() {
        Arbitrary<Integer> weight = Arbitraries.integers().between(0, 2);
        return Combinators.combine(
                        Arbitraries.integers().between(1, 6),
                        Arbitraries.integers().between(1, 2),
                        weight,
                        weight,
                        weight)
                .as((width, players, empty, blocks, water) -> RANDOM.toBuilder()
                        .players(players)
                        .generator(GeneratorConfig.builder()
                                .width(width)
                                .height(8)
                                .empty(empty)
                                .destructible(blocks)
                                .indestructible(2)
                                .water(water)
                                .build())
                        .build());
    }

    @Example
    void aCellThatIsOnlyDiagonallyLinkedGetsNoEnemy() {
        TankConfig config = RANDOM.toBuilder()
                .generator(GeneratorConfig.builder()
                        .width(2)
                        .height(2)
                        .minEnemies(1)
                        .maxEnemies(1)
                        .build())
                .build();
        // Four cells, the background, the spawn point, the count, the block to clear, the enemy's cell and its kind.
        TankLevel level = TankLevels.generate(config, Rng.faces(59, 85, 94, 1, 2, 1, 1, 1, 1, 3))
                .value();
        assertThat(TankLevels.write(level)).isEqualTo("background: grass\nenemy: standard 1,0\n\n%.\nX.\n");
    }

    @Example
    void tanksMayFillTheWholeField() {
        TankConfig config = RANDOM.toBuilder()
                .generator(GeneratorConfig.builder().width(7).height(1).build())
                .build();
        assertThat(TankLevels.generate(config, Rng.highest()).value().enemies()).hasSize(6);
    }

    @Example
    void eachFaceGivesItsCell() {
        TankConfig config = RANDOM.toBuilder()
                .generator(GeneratorConfig.builder()
                        .width(8)
                        .height(1)
                        .minEnemies(1)
                        .maxEnemies(1)
                        .build())
                .build();
        assertThat(TankLevels.generate(config, Rng.faces(1, 59, 60, 84, 85, 94, 95, 100, 1, 1, 1, 1, 1))
                        .value()
                        .grid())
                .containsExactly("%.OOXXSS");
    }

    @Example
    void aSurvivalFieldHasAQuarterOfItsCellsOpen() {
        TankRules rules = TankRules.of(TankConfig.survival());
        assertThat(rules.view(rules.start(Rng.highest()).state())
                        .grid()
                        .mkString()
                        .chars()
                        .filter(glyph -> glyph == '.'))
                .hasSize(169 / 4);
    }

    /** Checks a level with a search of its own, which shares nothing with the generator. */
    private static void assertSound(TankLevel level, TankConfig config) {
        int width = config.generator().width();
        String cells = level.grid().mkString("X");
        assertThat(level.grid()).hasSize(config.generator().height()).allMatch(row -> row.length() == width);
        Set<Integer> reached = new HashSet<>();
        ArrayDeque<Integer> open = new ArrayDeque<>(Set.of(cells.indexOf('%')));
        while (!open.isEmpty()) {
            int at = open.remove();
            if (at >= 0 && at < cells.length() && ".%O".indexOf(cells.charAt(at)) >= 0 && reached.add(at)) {
                open.addAll(List.of(at - 1, at + 1, at - width - 1, at + width + 1));
            }
        }
        assertThat(reached.stream().filter(at -> cells.charAt(at) == '%').count())
                .isEqualTo(config.players());
        assertThat(level.enemies().map(enemy -> enemy.row() * (width + 1) + enemy.column()))
                .hasSizeBetween(3, 6)
                .doesNotHaveDuplicates()
                .allMatch(at -> reached.contains(at) && cells.charAt(at) == '.');
    }
}
