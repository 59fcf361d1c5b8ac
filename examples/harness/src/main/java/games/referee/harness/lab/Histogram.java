package games.referee.harness.lab;

import games.referee.lab.Ending;
import games.referee.lab.Lengths;
import games.referee.lab.Lengths.Bar;
import games.referee.lab.PlayedGame;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * The lengths of a simulation's games, ready to draw. Far outliers are left out, as one game at the cap would squeeze
 * all the others into one bar.
 */
record Histogram(Seq<Bar> bars, long games) {
    /** One for each summary, all with the same bars, so that they can be compared by eye. */
    static Seq<Histogram> of(Seq<Summary> all, int mostBars) {
        int most =
                (int) Math.min(mostBars, 4 + 1.5 * Math.sqrt((double) all.head().games()));
        Summary quickest = all.minBy(summary -> summary.lengths().min()).get();
        int longest = all.filter(summary -> summary.games(Ending.UNFINISHED) < summary.games())
                .map(Histogram::fence)
                .max()
                .getOrElse(quickest.lengths().max());
        int least = quickest.lengths().min();
        if (all.forAll(summary -> summary.lengths().max() == least)) {
            // A bar has a width, which would suggest a spread where there is none.
            return all.map(
                    summary -> new Histogram(Vector.of(new Bar(least, least, summary.games())), summary.games()));
        }
        Seq<Bar> axis = quickest.lengths().histogram(most, longest);
        return all.map(summary -> {
            // Widths are powers of two, and these bars span no more than the axis, so they nest within its bars.
            int end = axis.last().to();
            Seq<Bar> own = summary.lengths().min() > end
                    ? Vector.empty()
                    : summary.lengths().histogram(most, end);
            return new Histogram(
                    axis.map(bar -> new Bar(bar.from(), bar.to(), gamesWithin(bar, own))), summary.games());
        });
    }

    /** Goes by the games that ended: the others all lie at the cap, and may be too many to pass for outliers. */
    private static int fence(Summary summary) {
        Lengths lengths = summary.lengths();
        double ended = 1 - summary.rate(Ending.UNFINISHED).doubleValue();
        long lower = lengths.percentile((int) Math.max(1, 25 * ended));
        long upper = lengths.percentile((int) Math.max(1, 75 * ended));
        int longest = Vector.of(Ending.values())
                .remove(Ending.UNFINISHED)
                .flatMap(summary::longest)
                .map(PlayedGame::actions)
                .max()
                .get();
        return (int) Math.min(longest, upper + 5 * (upper - lower) + 16);
    }

    private static long gamesWithin(Bar wide, Seq<Bar> narrow) {
        return narrow.filter(bar -> wide.from() <= bar.from() && bar.to() <= wide.to())
                .map(Bar::games)
                .fold(0L, Long::sum);
    }

    static String label(Bar bar) {
        return Numbers.count(bar.from()) + (bar.to() == bar.from() ? "" : " to " + Numbers.count(bar.to()));
    }

    long tallest() {
        return bars.map(Bar::games).max().get();
    }

    /** How many games were longer than the last bar. */
    long leftOut() {
        return games - bars.map(Bar::games).fold(0L, Long::sum);
    }

    String percent(long count) {
        return Numbers.percent((double) count / games);
    }
}
