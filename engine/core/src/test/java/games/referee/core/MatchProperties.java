package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Vector;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class MatchProperties {
    private static final Climb ENDLESS = new Climb(Integer.MAX_VALUE);

    /** The obvious way to keep a timeline: every transition, in a list. */
    private static final class Model {
        Vector<Transition<Integer, String>> transitions;
        Vector<Climb.Move> moves = Vector.empty();
        int step;
        int earliest;

        Model(long seed) {
            transitions = Vector.of(ENDLESS.start(Rng.seeded(seed)));
        }

        void play(Climb.Move move) {
            var now = transitions.get(step);
            transitions = transitions
                    .take(step + 1)
                    .append(ENDLESS.apply(now.state(), move, now.rng()).get());
            moves = moves.take(step++).append(move);
        }
    }

    @Provide
    Arbitrary<Integer> limits() {
        return Arbitraries.of(0, 1, 63, 64, 65, 150, Integer.MAX_VALUE);
    }

    @Property(seed = "4", tries = 120)
    void sparseCheckpointsActLikeAFullHistory(@ForAll long seed, @ForAll("limits") int limit) {
        Random random = new Random(seed);
        Model model = new Model(seed);
        var match = Match.start(ENDLESS, seed).keepingLast(limit);
        boolean crossedBack = false;
        for (int round = 0; round < 16; round++) {
            if (random.nextBoolean()) {
                for (int i = random.nextInt(100); i > 0; i--) {
                    Climb.Move move = random.nextBoolean() ? Climb.Move.LEAP : Climb.Move.CRAWL;
                    match = match.play(move).get();
                    model.play(move);
                    model.earliest = Math.max(model.earliest, model.step - limit);
                }
            } else {
                int target = model.earliest + random.nextInt(model.moves.size() - model.earliest + 1);
                crossedBack |= target / Timeline.SPACING < model.step / Timeline.SPACING;
                match = match.seek(target).get();
                model.step = target;
            }
            var expected = model.transitions.get(model.step);
            assertThat(match.state()).isEqualTo(expected.state());
            assertThat(match.rng()).isEqualTo(expected.rng());
            assertThat(match.events()).isEqualTo(expected.events());
            assertThat(match.step()).isEqualTo(model.step);
            assertThat(match.earliestStep()).isEqualTo(model.earliest);
            assertThat(match.history()).isEqualTo(model.moves.slice(model.earliest, model.step));
            assertThat(match.undone()).isEqualTo(model.moves.drop(model.step));
            assertThat(match.undo().isRight()).isEqualTo(model.step > model.earliest);
            assertThat(match.redo().isRight()).isEqualTo(model.step < model.moves.size());
            assertThat(match.seek(model.earliest - 1L).getLeft().code()).isEqualTo("no-such-step");
            assertThat(match.seek(model.moves.size() + 1L).getLeft().code()).isEqualTo("no-such-step");
        }
        Statistics.collect(crossedBack, model.earliest > Timeline.SPACING);
        Statistics.coverage(seen -> {
            seen.check(true, true).count(n -> n > 10);
            seen.check(true, false).count(n -> n > 5);
        });
    }
}
