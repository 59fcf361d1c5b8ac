package games.referee.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.InvalidValueException;
import games.referee.lab.SummaryData.LengthCounts;
import games.referee.lab.SummaryData.Range;
import games.referee.lab.SummaryData.Results;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A summary that has travelled is the one that left, or is refused. */
class SummaryDataTest {
    private static final Summary SENT = summaryOf(10);
    private static final SummaryData DATA = SENT.data();

    private static Summary summaryOf(int games) {
        var pennies = MatrixGame.of(MapGame.to(1, -1), MapGame.to(-1, 1));
        return Simulation.of(pennies, Bots.random(pennies.rules())).run(games).get();
    }

    private static void assertRefused(String message, List<Range> ranges, LengthCounts lengths, List<Results> bots) {
        var damaged = new SummaryData(
                DATA.seed(),
                DATA.maxActions(),
                DATA.rotated(),
                ranges,
                DATA.endings(),
                lengths,
                DATA.events(),
                DATA.seats(),
                bots);

        assertThatThrownBy(() -> Summary.of(damaged))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void itsPartsEqualThoseThatWereSentAndNoOthers() {
        Summary received = Summary.of(DATA);
        Summary other = summaryOf(11);

        assertThat(received).isEqualTo(SENT).hasSameHashCodeAs(SENT).isNotEqualTo(other);
        assertThat(received.lengths())
                .isEqualTo(SENT.lengths())
                .hasSameHashCodeAs(SENT.lengths())
                .isNotEqualTo(other.lengths());
        assertThat(received.seats().head())
                .isEqualTo(SENT.seats().head())
                .hasSameHashCodeAs(SENT.seats().head())
                .isNotEqualTo(other.seats().head());
    }

    @Test
    void rangesMustHoldTheGamesThatWereCounted() {
        assertRefused("ranges: must not be empty", List.of(), DATA.lengths(), DATA.bots());
        assertRefused("ranges: has no games in", List.of(new Range(3, 3)), DATA.lengths(), DATA.bots());
        assertRefused("endings: count 10 games, not 9", List.of(new Range(1, 10)), DATA.lengths(), DATA.bots());
    }

    @Test
    void everyGameMustHaveALength() {
        LengthCounts fewer = summaryOf(9).data().lengths();

        assertRefused("lengths: count 9 games, not 10", DATA.ranges(), fewer, DATA.bots());
    }

    @Test
    void everySeatMustHaveABot() {
        assertRefused("bots: must be as many as the seats", DATA.ranges(), DATA.lengths(), List.of());
    }
}
