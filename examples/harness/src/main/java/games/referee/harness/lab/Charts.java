package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.lab.Ending;
import games.referee.lab.Figure;
import games.referee.lab.Lengths;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The report's charts. They are boxes sized in percent, so they fit any screen with no script, and labels keep their size. */
final class Charts {
    private static final int MOST_BARS = 48;
    private static final int MOST_TICKS = 6;

    private Charts() {}

    static Html barCell(double share) {
        return Html.of("<td class=chart><div class=track>{}</div>", fill(share));
    }

    static Html barCell(Figure rate) {
        return Html.of(
                "<td class=chart><div class=track>{}<div class=whisker style=\"left:{};width:{}\"></div></div>",
                fill(rate.doubleValue()),
                Html.length(rate.interval().low()),
                Html.length(rate.interval().high() - rate.interval().low()));
    }

    private static Html fill(double share) {
        return Html.of("<div class=fill style=\"width:{}\"></div>", Html.length(share));
    }

    static Html endings(Summary summary) {
        Seq<Ending> endings = Vector.of(Ending.values()).filter(ending -> summary.games(ending) > 0);
        return Html.of(
                "<div class=stack>{}</div><div class=legend>{}</div>\n",
                endings.map(ending -> Html.of(
                        "<div class={} style=\"width:{}\"></div>",
                        Text.nameOf(ending),
                        Html.length(summary.rate(ending).doubleValue()))),
                endings.map(ending -> Html.of(
                        "<span><i class={}></i>{} {} ({})</span>",
                        Text.nameOf(ending),
                        Text.nameOf(ending),
                        Numbers.percent(summary.rate(ending).doubleValue()),
                        Numbers.count(summary.games(ending)))));
    }

    /** Histograms of game length on one shared axis, so that they can be compared by eye. */
    static Seq<Html> histograms(Seq<Summary> all) {
        int min = all.map(summary -> summary.lengths().min()).min().get();
        int max = all.map(summary -> summary.lengths().max()).max().get();
        Seq<Seq<Lengths.Bar>> finest = all.map(summary -> summary.lengths().histogram(MOST_BARS));
        // Widths are powers of two, so narrower bars always nest within wider ones.
        long width = finest.map(bars -> bars.head().to() - bars.head().from() + 1L)
                .max()
                .get();
        while (max / width - min / width >= MOST_BARS) {
            width *= 2;
        }
        long step = width;
        Seq<Long> starts = Vector.rangeClosed(min / step, max / step).map(bar -> bar * step);
        return finest.map(bars -> histogram(bars, starts, step));
    }

    private static Html histogram(Seq<Lengths.Bar> bars, Seq<Long> starts, long width) {
        Seq<Long> games = starts.map(start -> bars.filter(bar -> bar.from() / width == start / width)
                .map(Lengths.Bar::games)
                .fold(0L, Long::sum));
        double tallest = games.max().get();
        int barsPerTick = (starts.size() + MOST_TICKS - 1) / MOST_TICKS;
        return Html.of(
                "<small>tallest bar: {} of games</small><div class=histogram role=img aria-label=\"Games by length\">{}</div><div class=axis>{}</div>\n",
                Numbers.percent(tallest / games.sum().doubleValue()),
                starts.zipWith(
                        games,
                        (start, count) -> Html.of(
                                "<div style=\"height:{}\" title=\"{} actions: {}\"></div>",
                                count == 0 ? "0" : "max(1px," + Html.length(count / tallest) + ")",
                                Numbers.count(start) + (width == 1 ? "" : " to " + Numbers.count(start + width - 1)),
                                Numbers.count(count, "game"))),
                Vector.ofAll(starts.grouped(barsPerTick))
                        .map(group -> Html.of(
                                "<span style=\"flex-grow:{}\">{}</span>",
                                group.size(),
                                group.size() < barsPerTick ? "" : Html.of("<b>{}</b>", Numbers.count(group.head())))));
    }
}
