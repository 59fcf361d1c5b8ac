package games.referee.benchmarks;

import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.function.Function;

/** Measured figures, as a table or as JSON. */
final class Report {
    private record Row(Figure figure, Estimate estimate) {}

    private final Seq<Row> rows;

    Report(Seq<Figure> figures, Meter meter) {
        rows = figures.map(figure -> new Row(figure, figure.measure().apply(meter)));
    }

    /** One object: each figure's mean under its key, and the same keys again under {@code errors}. */
    String json() {
        return "{" + members(Estimate::mean) + ",\"errors\":{" + members(Estimate::error) + "}}";
    }

    private String members(Function<Estimate, Double> part) {
        return rows.map(row -> {
                    double value = part.apply(row.estimate);
                    return '"' + row.figure.key() + "\":"
                            + (Double.isFinite(value)
                                    ? String.format(Locale.ROOT, value < 0.1 ? "%.5f" : "%.3f", value)
                                    : "null");
                })
                .mkString(",");
    }

    String table() {
        return rows.map(Report::line).mkString("\n");
    }

    private static String line(Row row) {
        double mean = row.estimate.mean();
        double error = row.estimate.error();
        String number = mean >= 100 ? "%,.0f" : mean < 0.1 ? "%.4f" : "%.2f";
        String target = row.figure
                .target()
                .map(goal -> String.format(
                        Locale.ROOT,
                        "target %s " + number + ": %s",
                        goal.isMinimum() ? "≥" : "≤",
                        goal.bound(),
                        goal.isMetBy(mean) ? "met" : "MISSED"))
                .getOrElse("");
        return String.format(
                        Locale.ROOT,
                        "%-46s %11s ± %-10s %s",
                        row.figure.label(),
                        String.format(Locale.ROOT, number, mean),
                        Double.isNaN(error) ? "?" : String.format(Locale.ROOT, number, error),
                        target)
                .stripTrailing();
    }
}
