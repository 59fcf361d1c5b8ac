package games.referee.harness.lab;

import static j2html.TagCreator.b;
import static j2html.TagCreator.body;
import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.small;
import static j2html.TagCreator.style;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;

import games.referee.core.Text;
import games.referee.lab.Ending;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import j2html.TagCreator;
import j2html.tags.DomContent;
import j2html.tags.specialized.TrTag;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Function;

/** A simulation, or a sweep of them, as one page that needs no other file, no script and no network. */
record ReportPage(Seq<SimulationResult> all) {
    private static final int MOST_BARS = 48;
    private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'";

    String render(String title, String command) {
        Summary first = all.head().summary();
        String games = Numbers.count(first.games(), "game") + (isSweep() ? " for each value of " + key() + "," : "")
                + " from seed " + first.seed() + ". Wins and losses are the first side's.";
        DomContent head = head(
                meta().withCharset("utf-8"),
                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                meta().attr("http-equiv", "Content-Security-Policy").withContent(POLICY),
                title(title),
                style(rawHtml(styleSheet())));
        var content = main(
                h1(title),
                p(all.exists(SimulationResult::mayPeek) ? games + " " + SimulationResult.PEEKS : games),
                isSweep() ? winRates() : tiles(first),
                endings(first),
                all.forAll(one -> one.standings().isEmpty()) ? each() : seats(),
                lengths(),
                events(),
                notable(),
                section("Run it again", "The same command gives the same figures on any machine.", pre(code(command))));
        return document(html(head, body(content.withCondClass(isSweep(), "compared")))
                        .withLang("en")) + "\n";
    }

    private boolean isSweep() {
        return !key().isEmpty();
    }

    private String key() {
        return Text.printable(all.head().trial().key());
    }

    private static DomContent tiles(Summary summary) {
        DomContent wins = tile(
                "Win rate",
                Numbers.percent(summary.winRate().doubleValue()),
                "95% interval " + Numbers.range(summary.winRate().interval()));
        DomContent actions = tile(
                "Actions in a game",
                Numbers.mean(summary.lengths().mean().doubleValue()),
                "nine in ten take " + Numbers.count(summary.lengths().percentile(90)) + " or fewer");
        return div(wins, actions).withClass("tiles");
    }

    private static DomContent tile(String name, String figure, String note) {
        return div(small(name), b(figure), small(note)).withClass("tile");
    }

    private DomContent winRates() {
        Seq<TrTag> rows = all.map(one -> {
            var rate = one.summary().winRate();
            return row(one.trial().value())
                    .with(
                            td(Numbers.percent(rate.doubleValue())),
                            Charts.barCell(rate),
                            td(Numbers.range(rate.interval())));
        });
        return section(
                "Win rate",
                "Where two whiskers do not overlap, the difference is unlikely to be luck.",
                tableOf(Vector.of(key(), "won", "", "95% interval"), rows));
    }

    private DomContent endings(Summary first) {
        String note = SimulationResult.endingsOf(all).contains(Ending.UNFINISHED)
                ? "Unfinished games were stopped at " + Numbers.count(first.maxActions(), "action") + "."
                : "Every game was played to its end.";
        return section("How games ended", note, forEachValue(one -> Charts.endings(one.summary())));
    }

    private DomContent seats() {
        String note = all.head().seating().rotates()
                ? "Every bot sat in every seat by turns, so a seat's edge and a bot's show apart."
                : "Each bot kept its seat.";
        return section("Seats", note, forEachValue(one -> each(one.standings().asJava(), ReportPage::standings)));
    }

    private static DomContent standings(Standings standings) {
        Seq<TrTag> rows = standings
                .rows()
                .zipWithIndex((standing, number) -> row(standings.label(number))
                        .with(td(Numbers.percent(standing.winRate().doubleValue())), Charts.barCell(standing.winRate()))
                        .with(standings.details(standing).map(cell -> td(cell))));
        return tableOf(standings.header(), rows);
    }

    private DomContent lengths() {
        Seq<DomContent> charts =
                Histogram.of(all.map(SimulationResult::summary), MOST_BARS).map(Charts::histogram);
        if (!isSweep()) {
            return section("Length of a game", "In actions: " + all.head().lengthsInWords() + ".", charts.head());
        }
        Seq<DomContent> labelled = all.zipWith(
                charts, (one, chart) -> each(h3(text(labelOf(one) + " "), small(one.lengthsInWords())), chart));
        return section("Length of a game", "In actions, on one axis.", each(labelled.toJavaStream()));
    }

    private DomContent events() {
        Seq<String> events = SimulationResult.eventsOf(all);
        if (isSweep()) {
            Seq<TrTag> rows =
                    events.map(event -> row(event).with(all.map(one -> td(Numbers.mean(one.timesAGame(event))))));
            Seq<String> header = all.map(one -> one.trial().value()).prepend(key());
            return section("Events", "Times in a game, on average.", tableOf(header, rows));
        }
        SimulationResult one = all.head();
        Seq<TrTag> rows = events.map(event -> row(event)
                .with(td(Numbers.mean(one.timesAGame(event))), td(Numbers.percent(one.shareOfGames(event))))
                .with(Charts.barCell(one.shareOfGames(event))));
        return section(
                "Events",
                "An event that few games have is a rule that few players meet.",
                tableOf(Vector.of("event", "times a game", "games with it", ""), rows));
    }

    private DomContent notable() {
        return section("Notable games", "To watch one, put its seed in the command.", forEachValue(one -> {
            Seq<TrTag> rows = one.notable()
                    .map(notable -> row(notable.label())
                            .with(td(Numbers.count(notable.game().actions())))
                            .with(td(code(String.valueOf(notable.game().seed()))))
                            .condWith(one.seating().rotates(), td(code(one.botsIn(notable)))));
            Seq<String> header = Vector.of("game", "actions", "seed", "bots")
                    .take(one.seating().rotates() ? 4 : 3);
            return each(tableOf(header, rows), pre(code(one.playCommand() + "SEED")));
        }));
    }

    private DomContent forEachValue(Function<SimulationResult, DomContent> part) {
        return isSweep() ? each(all.asJava(), one -> each(h3(labelOf(one)), part.apply(one))) : part.apply(all.head());
    }

    private static String labelOf(SimulationResult one) {
        return Text.printable(one.trial().label());
    }

    private static DomContent section(String heading, String note, DomContent content) {
        return TagCreator.section(h2(heading), p(note), content);
    }

    private static DomContent tableOf(Seq<String> header, Seq<TrTag> rows) {
        TrTag top = tr().with(header.map(cell -> th(Text.printable(cell)).withScope("col")));
        return div(table(thead(top), tbody().with(rows))).withClass("scroll");
    }

    private static TrTag row(String heading) {
        return tr(th(Text.printable(heading)).withScope("row"));
    }

    private static String styleSheet() {
        try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
