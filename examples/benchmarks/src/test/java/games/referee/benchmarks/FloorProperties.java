package games.referee.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Decision;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Status;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.FloorSnapshot;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.openjdk.jmh.infra.Blackhole;

/** Each floor ends where the library does, which checks the floor and the rules against each other. */
class FloorProperties {
    private static final Blackhole SINK = new Blackhole(
            "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous.");

    @Property(seed = "1", tries = 30)
    void pigKeepsStepWithItsFloor(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int batch) {
        PigPlay library = new PigPlay(seed);
        PigPlay search = new PigPlay(seed);
        PigFloor floor = new PigFloor(seed);
        for (int i = 0; i < 400; i++) {
            library.play(batch, SINK);
            floor.play(batch);
            assertThat(floor.position()).isEqualTo(library.state).isEqualTo(search.playOut(batch));
            assertThat(floor.dice.asRng()).isEqualTo(library.rng).isEqualTo(search.rng);
            Statistics.collect(
                    library.state.firstScore() >= 100
                            ? "first won"
                            : library.state.secondScore() >= 100 ? "second won" : "on");
        }
        Statistics.coverage(coverage -> {
            coverage.check("first won").count(count -> count > 5);
            coverage.check("second won").count(count -> count > 5);
        });
    }

    @Property(seed = "2", tries = 30)
    void galaxyKeepsStepWithItsFloor(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int batch) {
        GalaxyPlay library = new GalaxyPlay(seed);
        GalaxyPlay search = new GalaxyPlay(seed);
        GalaxyFloor floor = new GalaxyFloor(seed, GalaxyPlay.SHIP, GalaxyPlay.ENEMY);
        for (int i = 0; i < 200; i++) {
            library.play(batch, SINK);
            floor.play(batch);
            assertThat(floor.health).isEqualTo(library.state.ship().health());
            assertThat(floor.enemyHealth).isEqualTo(library.state.enemy().get().health());
            assertThat(search.playOut(batch)).isEqualTo(library.state);
            assertThat(floor.dice.asRng()).isEqualTo(library.rng).isEqualTo(search.rng);
            Statistics.collect(floor.health == 0 ? "lost" : floor.enemyHealth == 0 ? "won" : "on");
        }
        Statistics.coverage(coverage -> {
            coverage.check("won").count(count -> count > 5);
            coverage.check("lost").count(count -> count > 5);
        });
    }

    @Property(seed = "3", tries = 12)
    void dungeonKeepsStepWithItsFloor(@ForAll long seed) {
        DungeonRules rules = DungeonRules.of(DungeonConfig.standard()
                .withLevels(DungeonLevel.builder().rows(DungeonScenes.CELLARS).build()));
        DungeonFloor floor = new DungeonFloor(DungeonScenes.CELLARS);
        floor.start(seed);
        var match = Match.start(rules, seed);
        Policy<DungeonState, DungeonAction> bot = rules.explorer();
        while (!match.status().isOver() && match.step() < 2_000) {
            Decision<DungeonState, DungeonAction> decision =
                    bot.decide(match.state(), Policy.rngFor(seed, match.step()));
            bot = decision.next();
            // Now and then any action at all, so that walls are walked into and turns are waited out.
            int choice = match.step() % 7 == 0
                    ? (int) (match.step() % 5)
                    : match.legalActions().indexOf(decision.action());
            floor.turn(choice);
            match = match.play(match.legalActions().get(choice)).get();
            assertThat(floor.dice.asRng()).isEqualTo(match.rng());
            if (match.step() % 50 == 0 || match.status().isOver()) {
                assertSamePosition(floor, rules.snapshot(match.state()));
            }
        }
        // The explorer seldom survives the cellars, but it clears much of them first.
        Statistics.collect(match.status(), match.state().enemiesLeft() <= 10);
        Statistics.coverage(coverage -> coverage.check(Status.LOST, true).count(count -> count > 0));
    }

    private static void assertSamePosition(DungeonFloor floor, DungeonSnapshot snapshot) {
        assertThat(floor.player)
                .isEqualTo(cell(snapshot.player().x(), snapshot.player().y()));
        assertThat(floor.hp).isEqualTo(snapshot.player().hp());
        FloorSnapshot level = snapshot.floors().head();
        assertThat(List.range(0, floor.cells.length)
                        .filter(i -> floor.cells[i] != DungeonFloor.DEAD)
                        .map(i -> List.of(floor.cells[i], floor.hps[i], floor.seenAs[i])))
                .containsExactlyElementsOf(level.enemies()
                        .map(enemy -> List.of(
                                cell(enemy.x(), enemy.y()),
                                enemy.hp(),
                                enemy.seenAs().getOrElse(0))));
        long[] seen = new long[floor.seen.length];
        level.seen()
                .forEach(run -> List.rangeClosed(run.fromX(), run.toX())
                        .forEach(x -> seen[run.y() + DungeonFloor.SIGHT] |= 1L << (x + DungeonFloor.SIGHT)));
        long onMap = ((1L << DungeonScenes.CELLARS.head().length()) - 1) << DungeonFloor.SIGHT;
        for (int row = DungeonFloor.SIGHT; row < seen.length - DungeonFloor.SIGHT; row++) {
            assertThat(floor.seen[row] & onMap).isEqualTo(seen[row] & onMap);
        }
    }

    private static int cell(int x, int y) {
        return (y + DungeonFloor.SIGHT) * DungeonFloor.ROW + x + DungeonFloor.SIGHT;
    }
}
