package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.lab.Ending;
import games.referee.lab.Figure;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The report's charts. They are boxes sized in percent, so they fit any screen with no script, and labels keep their size. */
final class Charts {
    private static final int MOST_TICKS = 5;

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

    static Html histogram(Histogram lengths) {
        int barsPerTick = (lengths.bars().size() + MOST_TICKS - 1) / MOST_TICKS;
        Seq<Html> bars = lengths.bars()
                .map(bar -> Html.of(
                        "<div style=\"height:{}\" title=\"{} actions: {}\"></div>",
                        bar.games() == 0
                                ? "0"
                                : "max(1px," + Html.length((double) bar.games() / lengths.tallest()) + ")",
                        Histogram.label(bar),
                        Numbers.count(bar.games(), "game")));
        Seq<Html> ticks = Vector.ofAll(lengths.bars().grouped(barsPerTick))
                .map(group -> Html.of(
                        "<span style=\"flex-grow:{}\">{}</span>",
                        group.size(),
                        group.size() < barsPerTick
                                ? ""
                                : Html.of(
                                        "<b>{}</b>", Numbers.count(group.head().from()))));
        return Html.of(
                "<small>tallest bar: {} of games{}</small><div class=histogram role=img aria-label=\"Games by length\">{}</div><div class=axis>{}</div>\n",
                lengths.percent(lengths.tallest()),
                lengths.leftOut() == 0 ? "" : "; " + lengths.percent(lengths.leftOut()) + " were longer than the axis",
                bars,
                ticks);
    }
}
