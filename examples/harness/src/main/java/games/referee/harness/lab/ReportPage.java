package games.referee.harness.lab;

import games.referee.lab.Ending;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Function;

/** A simulation, or a sweep of them, as one page that needs no other file, no script and no network. */
record ReportPage(Seq<Simulated> all) {
    private static final int MOST_BARS = 48;
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>{}</title>
            <style>
            {}</style>
            <main class="{}">
            <h1>{}</h1>
            <p>{}</p>
            {}</main>
            </html>
            """;

    String html(String title, String command) {
        Summary first = all.head().summary();
        String games = Numbers.count(first.games(), "game") + (isSweep() ? " for each value of " + key() + "," : "")
                + " from seed " + first.seed() + ". Wins and losses are the first side's.";
        Seq<Html> sections = Vector.of(
                isSweep() ? winRates() : tiles(first),
                endings(first),
                lengths(),
                events(),
                notable(),
                section("Run it again", "The same command gives the same figures on any machine.", code(command)));
        return Html.of(PAGE, title, Html.of(styleSheet()), isSweep() ? "compared" : "", title, games, sections)
                .toString();
    }

    private boolean isSweep() {
        return !key().isEmpty();
    }

    private String key() {
        return all.head().variant().key();
    }

    private static Html tiles(Summary summary) {
        String tile = "<div class=tile><small>{}</small><b>{}</b><small>{}</small></div>";
        return Html.of(
                "<div class=tiles>{}{}</div>\n",
                Html.of(
                        tile,
                        "Win rate",
                        Numbers.percent(summary.winRate().doubleValue()),
                        "95% interval " + Numbers.range(summary.winRate().interval())),
                Html.of(
                        tile,
                        "Actions in a game",
                        Numbers.mean(summary.lengths().mean().doubleValue()),
                        "nine in ten take " + Numbers.count(summary.lengths().percentile(90)) + " or fewer"));
    }

    private Html winRates() {
        Seq<Seq<Html>> rows = all.map(one -> Html.row(
                        one.variant().value(),
                        Numbers.percent(one.summary().winRate().doubleValue()))
                .append(Charts.barCell(one.summary().winRate()))
                .append(Html.cell(Numbers.range(one.summary().winRate().interval()))));
        return section(
                "Win rate",
                "Where two whiskers do not overlap, the difference is unlikely to be luck.",
                Html.table(Vector.of(key(), "won", "", "95% interval"), rows));
    }

    private Html endings(Summary first) {
        String note = Simulated.endingsOf(all).contains(Ending.UNFINISHED)
                ? "Unfinished games were stopped at " + Numbers.count(first.maxActions(), "action") + "."
                : "Every game was played to its end.";
        return section("How games ended", note, each(one -> Charts.endings(one.summary())));
    }

    private Html lengths() {
        Seq<Html> charts = Histogram.of(all.map(Simulated::summary), MOST_BARS).map(Charts::histogram);
        return section(
                "Length of a game",
                isSweep()
                        ? "In actions, on one axis."
                        : "In actions: " + all.head().lengthsInWords() + ".",
                all.zipWith(
                        charts,
                        (one, chart) -> isSweep()
                                ? Html.of(
                                        "<h3>{} <small>{}</small></h3>{}",
                                        one.variant().label(),
                                        one.lengthsInWords(),
                                        chart)
                                : chart));
    }

    private Html events() {
        Seq<String> events = Simulated.eventsOf(all);
        if (isSweep()) {
            return section(
                    "Events",
                    "Times in a game, on average.",
                    Html.table(
                            all.map(one -> one.variant().value()).prepend(key()),
                            events.map(event -> Html.row(event)
                                    .appendAll(all.map(one -> Html.cell(Numbers.mean(one.timesAGame(event))))))));
        }
        Simulated one = all.head();
        Seq<Seq<Html>> rows = events.map(
                event -> Html.row(event, Numbers.mean(one.timesAGame(event)), Numbers.percent(one.shareOfGames(event)))
                        .append(Charts.barCell(one.shareOfGames(event))));
        return section(
                "Events",
                "An event that few games have is a rule that few players meet.",
                Html.table(Vector.of("event", "times a game", "games with it", ""), rows));
    }

    private Html notable() {
        return section(
                "Notable games",
                "To watch one, put its seed in the command.",
                each(one -> Html.of(
                        "{}{}",
                        Html.table(
                                Vector.of("game", "actions", "seed"),
                                one.notable()
                                        .map(notable -> Html.row(
                                                notable.label(),
                                                Numbers.count(notable.game().actions()),
                                                Html.of(
                                                        "<code>{}</code>",
                                                        notable.game().seed())))),
                        code(one.playCommand() + "SEED"))));
    }

    private Seq<Html> each(Function<Simulated, Html> part) {
        return all.map(
                one -> isSweep() ? Html.of("<h3>{}</h3>{}", one.variant().label(), part.apply(one)) : part.apply(one));
    }

    private static Html section(String heading, String note, Object content) {
        return Html.of("<section><h2>{}</h2><p>{}</p>\n{}</section>\n", heading, note, content);
    }

    private static Html code(String command) {
        return Html.of("<pre><code>{}</code></pre>\n", command);
    }

    private static String styleSheet() {
        try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
