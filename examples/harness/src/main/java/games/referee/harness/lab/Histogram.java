package games.referee.harness.lab;

import games.referee.lab.Lengths;
import games.referee.lab.Lengths.Bar;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;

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
        int longest = all.map(summary -> fence(summary.lengths())).max().get();
        Seq<Bar> axis = quickest.lengths().histogram(most, longest);
        return all.map(summary -> {
            // Widths are powers of two, and these bars span no more than the axis, so they nest within its bars.
            Seq<Bar> own = summary.lengths().histogram(most, axis.last().to());
            return new Histogram(
                    axis.map(bar -> new Bar(bar.from(), bar.to(), gamesWithin(bar, own))), summary.games());
        });
    }

    private static int fence(Lengths lengths) {
        long upper = lengths.percentile(75);
        return (int) Math.min(lengths.max(), upper + 5 * (upper - lengths.percentile(25)) + 16);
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
