package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.draw;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.EnemyAppeared;
import io.vavr.collection.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class LineSightTest {
    private static DungeonRules lit(String level) {
        return DungeonRules.of(config(level).sight(Sight.LINE).build());
    }

    @Test
    void aRoomShowsWholeAndHidesWhatIsBehindIt() {
        String level = "#####...|#@..#d$.|#...#..>|#####...";
        DungeonRules rules = lit(level);
        assertThat(draw(rules.view(start(rules)).elements())).isEqualTo("#####|#@..#|#...#|#####");
        assertThat(rules.view(start(rules)).inSight(5, 1)).isFalse();

        DungeonRules seeThrough = Dungeons.rules(level);
        assertThat(seeThrough.view(start(seeThrough)).enemies()).hasSize(1);
    }

    @Test
    void aDoorHidesWhatIsBehindItUntilItIsOpened() {
        DungeonRules rules = lit("@+.d>");
        var opened = given(rules).when(RIGHT);
        assertThat(rules.view(start(rules)).enemies()).isEmpty();
        assertThat(rules.playerEvents(start(rules), opened.events(), opened.state()))
                .endsWith(new EnemyAppeared(1, "dummy", 3, 0, 1));
    }

    @Property(seed = "1", tries = 40)
    void oneCellSeesAnotherJustWhenItIsSeenFromThere(@ForAll long seed) {
        Random random = new Random(seed);
        int side = 10;
        int wallsInTen = 1 + random.nextInt(4);
        List<Position> open = List.tabulate(side * side, i -> new Position(i % side, i / side))
                .filter(cell -> random.nextInt(10) >= wallsInTen);
        LevelSketch sketch = DungeonLevel.sketch(side, side).fill(0, 0, side, side, '#');
        open.forEach(cell -> sketch.put(cell.x(), cell.y(), cell.equals(open.head()) ? '@' : '.'));
        int radius = 3 + random.nextInt(10);
        DungeonRules rules = DungeonRules.of(DungeonConfig.builder()
                .sight(Sight.LINE)
                .sightRadius(radius)
                .build()
                .withLevels(sketch.build()));
        var views = open.toMap(
                cell -> cell,
                cell -> rules.view(
                        Dungeons.withPlayer(rules, player -> player.x(cell.x()).y(cell.y()))));

        for (Position a : open) {
            for (Position b : open.filter(cell -> cell.distanceSquared(a) <= (long) radius * radius)) {
                boolean sees = views.get(a).get().inSight(b.x(), b.y());
                assertThat(sees).isEqualTo(views.get(b).get().inSight(a.x(), a.y()));
                if (a.y() == b.y()) {
                    assertThat(sees)
                            .isEqualTo(List.range(Math.min(a.x(), b.x()), Math.max(a.x(), b.x()))
                                    .forAll(x -> open.contains(new Position(x, a.y()))));
                }
                Statistics.collect(sees);
            }
        }
        Statistics.coverage(met ->
                List.of(true, false).forEach(sees -> met.check(sees).percentage(share -> share > 20)));
    }
}
