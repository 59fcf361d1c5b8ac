package games.referee.lab;

import static games.referee.lab.MapGame.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Fraction;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.lab.MatrixGame.Choose;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private final Game<?, Option<Integer>, Choose, String> pennies = MatrixGame.of(to(1, -1), to(-1, 1));

    private static List<Integer> choices(Game<?, Option<Integer>, Choose, String> game, int seat, String name) {
        Policy<Option<Integer>, Choose> bot = Bots.forSeat(game, seat, name).get();
        return List.range(0, 60)
                .flatMap(seed ->
                        bot.decide(Option.none(), Rng.seeded(seed)).action().lines());
    }

    private static Simulation<Option<Integer>, Choose> rotating(
            Game<?, Option<Integer>, Choose, String> game, String... names) {
        return Simulation.rotating(
                game,
                List.of(names)
                        .<IntFunction<Policy<Option<Integer>, Choose>>>map(
                                name -> seat -> Bots.forSeat(game, seat, name).get()));
    }

    @Test
    void aSeatsBotAnswersWithItsOwnMove() {
        assertThat(choices(pennies, 1, "last")).hasSize(60).containsOnly(1);
        assertThat(choices(pennies, 1, "random")).hasSize(60).contains(0, 1);
        assertThat(Bots.named(pennies, "last,last,last").getLeft().message()).contains("3 bots", "2 seats");
    }

    @Test
    void mctsPlaysForScoresWhereTheWinnerIsSettled() {
        var game = MatrixGame.of(to(300, 100), to(900, 500));
        assertThat(choices(game, 0, "mcts:300")).containsOnly(1);
        assertThat(choices(game, 1, "mcts:300")).containsOnly(1);
    }

    @Test
    void mctsNeitherChoosesNorSeesTheOthersMove() {
        assertThat(choices(MatrixGame.of(to(9, -9), to(2, 1)), 0, "mcts:300")).containsOnly(1);
        assertThat(choices(pennies, 1, "mcts:100").count(side -> side == 0)).isBetween(18, 42);
        for (String bots : List.of("mcts:50", "random,random")) {
            Summary summary = Simulation.of(pennies, Bots.named(pennies, bots).get())
                    .run(200)
                    .get();
            assertThat(summary.seats().head().wins()).isBetween(75L, 125L);
        }
    }

    @Test
    void rotationTellsABetterSeatFromABetterBot() {
        var game = MatrixGame.of(to(5, 9), to(1, 3));
        Summary summary = rotating(game, "mcts:200", "last").run(10).get();

        assertThat(summary.seats().map(Standing::wins)).containsExactly(10L, 0L);
        assertThat(summary.seats().map(seat -> seat.meanScore().get().fraction()))
                .containsExactly(Fraction.of(9 + 1, 2), Fraction.of(-9 - 1, 2));
        assertThat(summary.bots().map(Standing::wins)).containsExactly(5L, 5L);
        assertThat(summary.bots().map(bot -> bot.meanScore().get().fraction()))
                .containsExactly(Fraction.of(9 - 1, 2), Fraction.of(1 - 9, 2));
    }

    @Test
    void partsTravelAndMergeToWhatOneRunGives() throws Exception {
        var simulation =
                rotating(MatrixGame.of(to(5, -2), to(0, 3)), "random", "last").withSeed(7);
        Summary merged = sent(simulation.run(71, 100).get())
                .merge(sent(simulation.run(0, 33).get()));
        Summary whole = simulation.run(100).get();

        assertThat(sent(merged).merge(sent(simulation.run(33, 71).get()))).isEqualTo(whole);
        assertThat(sent(whole).longest(Ending.WON)).isEqualTo(whole.longest(Ending.WON));
        assertThatThrownBy(() -> sent(merged).merge(simulation.run(32, 34).get()))
                .hasMessageContaining("count twice");
        var fixed = Simulation.of(pennies, Bots.random(pennies.rules())).withSeed(7);
        assertThatThrownBy(() -> whole.merge(fixed.run(100, 101).get())).hasMessageContaining("not rotated");
    }

    @Test
    void dataWhoseCountsDisagreeIsRefused() {
        SummaryData data = rotating(pennies, "random", "last").run(10).get().data();
        var damaged = new SummaryData(
                data.seed(),
                data.maxActions(),
                data.rotated(),
                java.util.List.of(new SummaryData.Range(0, 11)),
                data.endings(),
                data.lengths(),
                data.events(),
                data.seats(),
                data.bots());
        assertThatThrownBy(() -> Summary.of(damaged)).hasMessageContaining("10 games, not 11");
    }

    private static Summary sent(Summary summary) throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(summary.data());
        }
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            return Summary.of((SummaryData) in.readObject());
        }
    }
}
