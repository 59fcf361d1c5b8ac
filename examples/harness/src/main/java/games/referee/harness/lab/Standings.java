package games.referee.harness.lab;

import games.referee.harness.JsonLine;
import games.referee.lab.Figure;
import games.referee.lab.Standing;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * How each seat did, or each bot, as the terminal, the report and the JSON all tell it.
 *
 * @param kind {@code seat} or {@code bot}
 * @param bots the bot of each row; none where all took turns in it
 */
record Standings(String kind, Seq<Standing> rows, Option<Seq<String>> bots, boolean hasScores) {
    String title() {
        return kind.equals("seat") ? "Seats" : "Bots, in every seat by turns";
    }

    String label(int row) {
        return row + bots.map(names -> " " + names.get(row)).getOrElse("");
    }

    /** The headings of a row's label, share, bar and {@link #details}. */
    Seq<String> header() {
        return Vector.of(kind, "won", "", "95% interval", "mean score", "95% interval")
                .take(hasScores ? 6 : 4);
    }

    Seq<String> details(Standing row) {
        Seq<String> score = row.meanScore().map(Standings::told).getOrElse(Vector.of("none", ""));
        return score.take(hasScores ? 2 : 0).prepend(Numbers.range(row.winRate().interval()));
    }

    private static Seq<String> told(Figure mean) {
        String range = Numbers.decimal(mean.interval().low(), 2) + " to "
                + Numbers.decimal(mean.interval().high(), 2);
        return Vector.of(Numbers.decimal(mean.doubleValue(), 2), hasInterval(mean) ? range : "");
    }

    /** One game says nothing of the spread. */
    private static boolean hasInterval(Figure mean) {
        return Double.isFinite(mean.interval().low());
    }

    Seq<JsonLine> asJson() {
        return rows.zipWithIndex((row, number) -> {
            JsonLine line = kind.equals("seat") ? new JsonLine().put("seat", number) : new JsonLine();
            bots.forEach(names -> line.put("bot", names.get(number)));
            return line.putCount("wins", row.wins())
                    .put("winRate", row.winRate().doubleValue())
                    .put("interval", Numbers.ends(row.winRate().interval()))
                    .put("meanScore", row.meanScore().map(Figure::doubleValue))
                    .put(
                            "scoreInterval",
                            row.meanScore().filter(Standings::hasInterval).map(mean -> Numbers.ends(mean.interval())));
        });
    }
}
