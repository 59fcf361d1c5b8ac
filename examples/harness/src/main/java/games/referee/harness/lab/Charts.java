package games.referee.harness.lab;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.i;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;

import games.referee.core.Text;
import games.referee.lab.Ending;
import games.referee.lab.Figure;
import games.referee.lab.Summary;
import io.vavr.collection.Vector;
import j2html.tags.DomContent;
import java.util.Locale;

/** The report's charts. They are boxes sized in percent, so they fit any screen with no script, and labels keep their size. */
final class Charts {
    private static final int MOST_TICKS = 5;

    private Charts() {}

    static DomContent barCell(double share, DomContent... overlays) {
        DomContent fill = div().withClass("fill").withStyle("width:" + length(share));
        return td(div(fill).with(overlays).withClass("track")).withClass("chart");
    }

    static DomContent barCell(Figure rate) {
        double low = rate.interval().low();
        String place =
                "left:" + length(low) + ";width:" + length(rate.interval().high() - low);
        return barCell(rate.doubleValue(), div().withClass("whisker").withStyle(place));
    }

    static DomContent endings(Summary summary) {
        var stack = div().withClass("stack");
        var legend = div().withClass("legend");
        for (Ending ending : Vector.of(Ending.values()).filter(each -> summary.games(each) > 0)) {
            String name = Text.nameOf(ending);
            double share = summary.rate(ending).doubleValue();
            String label = name + " " + Numbers.percent(share) + " (" + Numbers.count(summary.games(ending)) + ")";
            stack.with(div().withClass(name).withStyle("width:" + length(share)));
            legend.with(span(i().withClass(name), text(label)));
        }
        return each(stack, legend);
    }

    static DomContent histogram(Histogram lengths) {
        var bars = div().withClass("histogram").attr("role", "img").attr("aria-label", "Games by length");
        for (var bar : lengths.bars()) {
            String height =
                    bar.games() == 0 ? "0" : "max(1px," + length((double) bar.games() / lengths.tallest()) + ")";
            bars.with(div().withStyle("height:" + height)
                    .withTitle(Histogram.label(bar) + " actions: " + Numbers.count(bar.games(), "game")));
        }
        var axis = div().withClass("axis");
        int barsPerTick = (lengths.bars().size() + MOST_TICKS - 1) / MOST_TICKS;
        for (var group : lengths.bars().grouped(barsPerTick)) {
            axis.with(span().withStyle("flex-grow:" + group.size())
                    .condWith(
                            group.size() == barsPerTick,
                            b(Numbers.count(group.head().from()))));
        }
        String longer =
                lengths.leftOut() == 0 ? "" : "; " + lengths.percent(lengths.leftOut()) + " were longer than the axis";
        return each(small("tallest bar: " + lengths.percent(lengths.tallest()) + " of games" + longer), bars, axis);
    }

    /** A share as a CSS length. */
    private static String length(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
