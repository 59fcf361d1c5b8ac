package games.referee.lab;

import games.referee.core.Fraction;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How one seat, or one bot, did in the games of a {@link Simulation}. */
public final class Standing {
    private final long games;
    private final SummaryData.Results results;

    Standing(long games, SummaryData.Results results) {
        this.games = games;
        this.results = results;
    }

    /** How many games it won. */
    public long wins() {
        return results.wins();
    }

    /** The share of all games, unfinished ones included, that it won. */
    public Figure winRate() {
        return Figure.sampledShare(Fraction.of(wins(), games), games);
    }

    /** Its mean {@linkplain games.referee.core.Seats#score score} in the games that ended; none if none did. */
    public Option<Figure> meanScore() {
        BigInteger scored = BigInteger.valueOf(results.scored());
        return Option.when(
                results.scored() > 0,
                () -> Figure.sampledMean(
                        Fraction.of(results.sum(), scored), Fraction.of(results.squares(), scored), results.scored()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standing that && games == that.games && results.equals(that.results);
    }

    @Override
    public int hashCode() {
        return Objects.hash(games, results);
    }

    @Override
    public String toString() {
        return "Standing[winRate=" + winRate() + ", meanScore=" + meanScore().getOrNull() + "]";
    }
}
