package games.referee.tank.play;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.tank.Shell;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class NeighboursProperties {
    @Property(seed = "1", tries = 300)
    void aSearchGivesEveryBodyNearAPathOnceEvenAfterTheyHaveMoved(@ForAll long seed, @ForAll Direction way) {
        SplittableRandom dice = new SplittableRandom(seed);
        int side = dice.nextInt(200, 5_000);
        Seq<ShellState> bodies = Vector.range(0, dice.nextInt(1, 100))
                .map(id -> new ShellState(Shell.builder()
                        .id(id)
                        .owner(1)
                        .x(dice.nextInt(side))
                        .y(dice.nextInt(side))
                        .facing(way)
                        .speed(dice.nextInt(200))
                        .build()));
        Neighbours near = new Neighbours(bodies.size(), 100);
        bodies.forEach(near::add);
        bodies.forEach(body -> body.advance(Vector.of(Direction.values()).get(dice.nextInt(4)), body.speed()));
        ShellState from = bodies.head();
        int distance = dice.nextInt(1, side);
        int reach = dice.nextInt(1, 300);

        List<Body> found = near.along(from, way, distance, reach);

        Seq<ShellState> inTheWay = bodies.tail().filter(body -> from.gapTo(body, way, reach) <= distance);
        assertThat(found).doesNotHaveDuplicates().containsAll(inTheWay).doesNotContain(from);
        Statistics.collect(inTheWay.size() > 1 && found.size() < bodies.size() / 2);
        Statistics.coverage(narrowed -> narrowed.check(true).count(count -> count > 20));
    }
}
