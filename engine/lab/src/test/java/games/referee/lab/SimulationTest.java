package games.referee.lab;

import static games.referee.lab.MapGame.DRAW;
import static games.referee.lab.MapGame.FIRST_WINS;
import static games.referee.lab.MapGame.LOSS;
import static games.referee.lab.MapGame.QUIT;
import static games.referee.lab.MapGame.SECOND_WINS;
import static games.referee.lab.MapGame.place;
import static games.referee.lab.MapGame.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Fraction;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Rng;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulationTest {
    static final MapGame EVERY_ENDING =
            MapGame.of(place(0, to(0, 0, 0, 0, FIRST_WINS), to(0, SECOND_WINS, DRAW, LOSS, QUIT)));
    static final Simulation<Integer, Integer> SIMULATION =
            Simulation.of(EVERY_ENDING, Bots.random(EVERY_ENDING)).withSeed(7).withMaxActions(4);

    @Test
    void countsEveryEndingAtItsTrueRate() {
        Summary summary = SIMULATION.run(20_000).get();
        double each = 15 / 16.0 / 5;

        assertThat(summary.games()).isEqualTo(20_000);
        assertThat(summary.seed()).isEqualTo(7);
        assertThat(summary.maxActions()).isEqualTo(4);
        assertThat(summary.winRate().interval().contains(each)).isTrue();
        assertThat(summary.rate(Ending.LOST).interval().contains(2 * each)).isTrue();
        assertThat(summary.rate(Ending.DRAWN).interval().contains(each)).isTrue();
        assertThat(summary.rate(Ending.ABANDONED).interval().contains(each)).isTrue();
        assertThat(summary.rate(Ending.UNFINISHED).interval().contains(1 / 16.0))
                .isTrue();
        assertThat(summary.lengths().mean().interval().contains(1.875)).isTrue();
    }

    @Test
    void countsEventsAndTheGamesThatHadThem() {
        MapGame threeSteps = MapGame.of(place(0, to(1)), place(0, to(2)), place(0, to(FIRST_WINS)));
        Summary summary = Simulation.of(threeSteps, Bots.random(threeSteps))
                .withMaxActions(3)
                .run(10)
                .get();

        assertThat(summary.games(Ending.WON)).isEqualTo(10);
        assertThat(summary.lengths().mean().fraction()).isEqualTo(Fraction.of(3, 1));
        assertThat(summary.eventCounts().mkString()).isEqualTo("(game-ended, 10)(moved, 20)(set-up, 10)");
        assertThat(summary.gamesWithEvent().mkString()).isEqualTo("(game-ended, 10)(moved, 10)(set-up, 10)");
    }

    @Test
    void aNotableGamePlaysAgainFromItsSeed() {
        Summary summary = SIMULATION.withMaxActions(100).run(2000).get();
        PlayedGame game = summary.longest(Ending.WON).get();
        var match = Match.start(EVERY_ENDING, game.seed())
                .playOut(Bots.random(EVERY_ENDING), game.seed(), 100)
                .get();

        assertThat(game.seed())
                .isEqualTo(Rng.seeded(7).fork(game.index()).nextLong().value());
        assertThat(match.state()).isEqualTo(FIRST_WINS);
        assertThat(match.step()).isEqualTo(game.actions()).isGreaterThan(5);
        assertThat(summary.shortest(Ending.WON).get().actions()).isOne();
        assertThat(summary.shortest(Ending.UNFINISHED)).isEmpty();
    }

    @Test
    void lengthsFromSeveralThreadsAreAddedUp() {
        Lengths some = new Lengths();
        Lengths others = new Lengths();
        IntStream.of(3, 9).forEach(some::add);
        IntStream.of(2, 5, 5).forEach(others::add);

        some.addAll(others.data());

        assertThat(some).hasToString("Lengths[min=2, median=5, max=9]").isNotEqualTo(others);
        assertThat(new int[] {some.min(), some.percentile(40), some.max()}).containsExactly(2, 3, 9);
        assertThat(some.histogram(2)).containsExactly(new Lengths.Bar(0, 7, 4), new Lengths.Bar(8, 15, 1));
    }

    @Test
    void refusesToMergeWhatWouldMislead() {
        Summary first = SIMULATION.run(0, 10).get();

        assertThatThrownBy(() -> first.merge(SIMULATION.run(9, 20).get())).hasMessageContaining("game 9");
        assertThatThrownBy(() -> first.merge(SIMULATION.withSeed(8).run(10, 20).get()))
                .hasMessageContaining("seed");
        assertThatThrownBy(() ->
                        first.merge(SIMULATION.withMaxActions(5).run(10, 20).get()))
                .hasMessageContaining("cap");
    }

    @Test
    void namesTheSameFirstIllegalMoveOnAnyNumberOfThreads() {
        Policy<Integer, Integer> clumsy =
                Policy.of((state, rng) -> rng.die(2000).value() == 1 ? 9 : 0);
        Simulation<Integer, Integer> simulation = Simulation.of(EVERY_ENDING, clumsy);
        FailedGame failure = simulation.withThreads(1).run(100_000).getLeft();

        assertThat(failure.code()).isEqualTo("illegal-move");
        assertThat(failure.message()).contains("seed " + failure.game().seed(), "chose 9", "There is no such move.");
        assertThat(simulation.withThreads(8).run(100_000).getLeft().game())
                .isEqualTo(failure.game())
                .isNotEqualTo(new PlayedGame(0, 0, 0));
        assertThat(simulation.run(failure.game().index()).isRight()).isTrue();
    }

    @Test
    void tellsABotThatThrowsFromRulesThatDo() {
        RuntimeException bug = new IllegalStateException("bug");
        Policy<Integer, Integer> broken = (state, rng) -> {
            throw bug;
        };
        FailedGame failure = Simulation.of(EVERY_ENDING, broken).run(5).getLeft();
        MapGame offTheMap = MapGame.of(place(0, to(1)));

        assertThat(failure.code()).isEqualTo("bot-threw");
        assertThat(failure.cause()).containsExactly(bug);
        assertThat(failure.game().seed()).isEqualTo(Simulation.gameSeed(0, 0));
        assertThat(Simulation.of(offTheMap, Bots.random(offTheMap))
                        .run(5)
                        .getLeft()
                        .code())
                .isEqualTo("rules-threw");
    }

    @Test
    void reportsProgressToTheEnd() {
        AtomicLong done = new AtomicLong();
        SIMULATION.withListener(done::set).run(100, 5100);
        assertThat(done).hasValue(5000);
    }

    @Test
    void stopsWhenInterrupted() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> SIMULATION.run(1L << 60)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
